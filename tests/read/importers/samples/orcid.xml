<?xml version="1.0" encoding="UTF-8"?>
<record xmlns="http://www.orcid.org/ns/record" xmlns:c="http://www.orcid.org/ns/common">
  <c:orcid-identifier><c:path>0000-0002-1825-0097</c:path></c:orcid-identifier>
  <person>
    <name visibility="public"><given-names>Mira</given-names><family-name>Okafor</family-name></name>
    <keywords><keyword><content>storage, caches</content></keyword></keywords>
  </person>
  <activities-summary>
    <educations><affiliation-group><education-summary>
      <c:role-title>PhD in Physics</c:role-title>
      <c:end-date><c:year>2020</c:year></c:end-date>
      <c:organization><c:name>Universität Selby</c:name></c:organization>
    </education-summary></affiliation-group></educations>
    <employments><affiliation-group><employment-summary>
      <c:department-name>Tide Lab</c:department-name>
      <c:role-title>Lecturer</c:role-title>
      <c:start-date><c:year>2021</c:year><c:month>03</c:month></c:start-date>
      <c:organization><c:name>Selby College</c:name><c:disambiguated-organization>
        <c:disambiguated-organization-identifier>https://ror.org/0abcdef12</c:disambiguated-organization-identifier>
      </c:disambiguated-organization></c:organization>
    </employment-summary></affiliation-group></employments>
    <works>
      <group>
        <work-summary display-index="0" put-code="1">
          <title><c:title>TIDAL CACHES (preprint copy)</c:title></title>
          <type>journal-article</type>
          <journal-title>Storage Letters</journal-title>
        </work-summary>
        <work-summary display-index="1" put-code="2">
          <title><c:title>Tidal Caches</c:title></title>
          <type>journal-article</type>
          <c:external-ids>
            <c:external-id><c:external-id-type>doi</c:external-id-type><c:external-id-value>10.5555/issue</c:external-id-value><c:external-id-relationship>part-of</c:external-id-relationship></c:external-id>
            <c:external-id><c:external-id-type>doi</c:external-id-type><c:external-id-value>10.5555/tide</c:external-id-value><c:external-id-relationship>self</c:external-id-relationship></c:external-id>
          </c:external-ids>
        </work-summary>
      </group>
      <group>
        <work-summary visibility="private"><title><c:title>Not Mine</c:title></title></work-summary>
      </group>
    </works>
  </activities-summary>
</record>
