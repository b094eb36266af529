cv:
  name: Mira Okafor
  social_networks:
    - network: ORCID
      username: 0000-0002-1825-0097
  sections:
    Where I studied:
      - institution: Universität Selby
        area: Physics
        studyType: PhD
        start_date: 2016-10
        end_date: 2020-10
        highlights:
          - "Advisors: Prof. Jonas Weber and Ana Soto"
          - "Thesis: On Tides"
    experience:
      - company: "[Acme](https://acme.example.org/)"
        position: Engineer
        start_date: 2021-03
      - company: Acme
        position: Intern
        date: Jun 2019 – Sep 2019
    publications:
      - title: Tidal Caches
        authors: ["***Mira Okafor***", Jonas Weber]
        journal: SOSS 2023, Best Paper Award
        date: 2023-07
    skills:
      - label: Tools
        details: Rust, Cloud (AWS, GCP)
    selected_honors:
      - bullet: Tide Prize (2022)
