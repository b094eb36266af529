"""People and papers are found by what a site holds and shows, wherever it stores them."""

import pytest

from scholarkg.read.sites import is_site
from scholarkg.read.sites.labs import samples
from scholarkg.read.sites.samples.digests import digest


def page(body="", **front):
    return "---\n" + "".join(f"{name}: {value}\n" for name, value in front.items()) + f"---\n{body}"


def loop(data, line="### {{ one.name }}\n\n{{ one.info }}"):
    return f"{{% for one in site.{data} %}}\n{line}\n{{% endfor %}}\n"


JEKYLL = {"_config.yml": "title: The Tide Lab @ Tern University", "index.md": page("We study tides.")}
CREW = "- {name: Dr. Mira Okafor, info: Professor}\n- {name: Jonas Weber, info: 'PhD student, since 2021'}"
TWO = [("Mira Okafor", "Professor"), ("Jonas Weber", "PhD student")]
TEAM = JEKYLL | {"_data/a.yml": CREW, "team.md": page(loop("data.a"), title="Team")}
PAPERS = page(loop("data.b", "{{ one.title }}, {{ one.authors }}"), title="Publications")
PAPER = "- {title: Tidal Caches for Bursty Loads, authors: 'M. Okafor, Z. Varga', journal: Storage Letters}\n"


def titles(reading):
    return [work.title for work in reading.profile.works]


def test_the_lab_has_its_name_host_and_dated_members(read):
    lab = read(TEAM).profile
    assert (lab.name, lab.parent.name) == ("Tide Lab", "Tern University")
    assert [(one.name, one.role, one.source.line) for one in lab.members] == [(*TWO[0], 1), (*TWO[1], 2)]


@pytest.mark.parametrize(("domain", "address"), [("tides.example.edu", True), ("someone.example.edu", False)])
def test_a_domain_counts_if_it_recalls_the_name(read, domain, address):
    assert read(TEAM | {"CNAME": domain}).profile.homepage == (f"https://{domain}/" if address else None)


def test_what_was_not_found_is_said(read):
    notes = [said.message for said in read(TEAM).diagnostics]
    assert notes == ["no works were found in this lab's site"]


def test_a_page_may_print_its_defaults(roster):
    config = "title: Tide Lab\ndefaults: [{scope: {path: ''}, values: {motto: Ebb and flow}}]"
    assert roster(TEAM | {"_config.yml": config, "index.md": page("{{ page.motto }}")}) == (TWO, [])


def test_members_may_be_the_posts_of_a_category(roster):
    files = {
        "team/_posts/2021-01-01-a.md": page(title="Mira Okafor", position="Professor"),
        "_posts/2020-01-01-b.md": page(title="Jonas Weber", position="PhD student", category="team"),
        "team/_posts/2999-01-01-c.md": page(title="Ivo Berg", position="Postdoc"),
        "team/index.md": page(loop("categories.team", "- {{ one.title }}, {{ one.position }}")),
    }
    assert sorted(roster(JEKYLL | files)[0]) == sorted(TWO)


def test_a_lone_past_date_does_not_end_a_current_members_stay(read):
    files = {
        "_data/a.yml": CREW.replace("}", ", graduated: May 2015}", 1),
        "team.md": page(loop("data.a", "- {{ one.name }}, {{ one.graduated }}"), title="Team"),
    }
    assert [one.end for one in read(TEAM | files).profile.members] == [None, None]


def test_headings_sort_the_entries_under_them(roster):
    lists = {
        "Postdocs": "- name: Ana Ruiz\n- name: This could be you",
        "Former Master's Students": "- name: Ivo Berg",
        "Collaborators": "- {name: Zoe Varga, info: Professor}",
        "Lab pets": "- {name: Rex Barker, info: Chief Officer}",
    }
    files = {f"_data/d{number}.yml": text for number, text in enumerate(lists.values())}
    body = "".join(f"## {heading}\n{loop(f'data.d{number}')}" for number, heading in enumerate(lists))
    found = roster(
        JEKYLL | files | {"_data/a.yml": CREW, "us.md": page(loop("data.a") + body, title="People")}
    )
    assert found == ([*TWO, ("Ana Ruiz", "Postdoc")], [("Ivo Berg", "Master's Student")])


def test_what_no_page_prints_is_not_published(read):
    hidden = {
        "_data/a.yml": CREW.replace("}", ", website: 'https://private.example.org/x'}", 1),
        "_data/alumni.yml": "- name: Ivo Berg",
        "team.md": page(f"{loop('data.a')}<!--{loop('data.alumni')}-->", title="Team"),
        "team_old.md": page(loop("data.alumni"), title="Team"),
    }
    lab = read(TEAM | hidden).profile
    assert ([one.url for one in lab.members], lab.alumni) == ([None, None], [])


def test_a_table_and_an_entrys_own_fields(read):
    table = (
        "name,info,alumni,now_at\nMira Okafor,Professor,,\nIvo Berg,Postdoc,true,Engineer at Quayside Inc\n"
    )
    team = page(loop("data.a", "- {{ one.name }}, {{ one.info }} {{ one.now_at }}"), title="Team")
    (gone,) = read(JEKYLL | {"_data/a.csv": table, "team.md": team}).profile.alumni
    assert (gone.name, gone.next_position.title) == ("Ivo Berg", "Engineer")
    assert gone.next_position.organization.name == "Quayside Inc"


@pytest.mark.parametrize(
    ("present", "past"),
    [("role: ^(?!gone$), group: ", "group: left"), ("role != 'gone' && group.nil?", "group =~ /^LEFT/i")],
)
def test_the_lab_website_templates_filters_and_role_codes(roster, present, past):
    def listing(wanted):
        return f'{{% include list.html filter="{wanted}" %}}\n'

    files = {
        "_config.yml": "title: Tide Lab\ncollections: {members: {output: true}}",
        "_data/types.yaml": "pi: {description: Principal Investigator}\nphd: {description: PhD Student}",
        "_includes/list.html": "{% assign all = site.members | data_filter: include.filter %}"
        "{% for one in all %}<p>{{ one.name }}</p>{% endfor %}",
        "_members/a.md": page(name="Mira Okafor", role="pi"),
        "_members/b.md": page(name="Jonas Weber", role="phd"),
        "_members/c.md": page(name="Ivo Berg", role="phd", group="left"),
        "_members/d.md": page(name="Zoe Varga", role="gone"),
        "team/index.md": page(f"{listing(present)}\n## Alumni\n\n{listing(past)}", title="Team"),
    }
    members = [("Mira Okafor", "Principal Investigator"), ("Jonas Weber", "PhD Student")]
    assert roster(JEKYLL | files) == (members, [("Ivo Berg", "PhD Student")])


def test_papers_are_entries_that_cite_and_not_a_reading_list(read):
    others = {
        "_data/c.yml": PAPER.replace("Tidal", "Lunar"),
        "reading.md": page(loop("data.c", "{{ one.title }}")),
    }
    reading = read(TEAM | others | {"_data/b.yml": PAPER, "out.md": PAPERS})
    assert titles(reading) == ["Tidal Caches for Bursty Loads"]
    assert [one.name for one in reading.profile.works[0].authors] == ["M. Okafor", "Z. Varga"]


def test_a_templates_people_and_papers_are_left_out_unless_a_member_signs(read, monkeypatch):
    shipped = ("Ivo Berg Postdoc", "Tidal Caches for Bursty Loads", "Lunar Caches for Bursty Loads")
    monkeypatch.setattr(samples, "of_labs", lambda: frozenset(map(digest, shipped)))
    files = {
        "_data/a.yml": f"{CREW}\n- {{name: Ivo Berg, info: Postdoc}}",
        "_data/b.yml": PAPER + PAPER.replace("Tidal", "Lunar").replace("M. Okafor", "I. Berg"),
        "out.md": PAPERS,
    }
    reading = read(TEAM | files)
    assert (len(reading.profile.members), titles(reading)) == (2, ["Tidal Caches for Bursty Loads"])
    assert "sample content in _data/a.yml, _data/b.yml" in str(reading.diagnostics)


def test_hugo_blox_shows_the_groups_of_its_people_block(read):
    def author(name, group):
        return page(title=name, role="Postdoc", user_groups=f"[{group}]")

    block = "[{block: people, content: {user_groups: [Researchers, Alumni]}}]"
    lab = read(
        {
            "hugo.yaml": "title: Tide Lab",
            "_quarto.yml": "",
            "content/people/index.md": page(title="People", sections=block),
            "content/authors/admin/_index.md": author("Mira Okafor", "Researchers"),
            "content/authors/ivo/_index.md": author("Ivo Berg", "Alumni"),
            "content/authors/zoe/_index.md": author("Zoe Varga", "Hidden"),
            "content/publication/a/index.md": page(title="Tidal Caches", authors="[admin, zoe]"),
            "content/event/b/index.md": page(title="A Guest's Talk", authors="[zoe]", venue="Hall 2"),
        }
    ).profile
    assert [[one.name for one in stays] for stays in (lab.members, lab.alumni)] == [
        ["Mira Okafor"],
        ["Ivo Berg"],
    ]
    assert [[one.name for one in work.authors] for work in lab.works] == [["Mira Okafor", "Zoe Varga"]]


def test_quartos_listings_and_the_data_that_its_code_loads(read):
    listing = "[{id: a, contents: crew/now}, {id: b, contents: crew/gone.yml}]"
    reading = read(
        {
            "_quarto.yml": "website: {title: Tide Lab}",
            "people.qmd": page("::: {#a}\n:::\n\n## Alumni\n\n::: {#b}\n:::\n", listing=listing),
            "crew/now/mira.qmd": page(title="Mira Okafor", subtitle="Professor"),
            "crew/now/zoe.qmd": page(title="Zoe Varga", draft="true"),
            "crew/gone.yml": "- title: Ivo Berg",
            "papers.qmd": page('```{r}\nread_yaml("b.yml")\n# read_yaml("c.yml")\n```'),
            "b.yml": PAPER,
            "c.yml": PAPER.replace("Tidal", "Lunar"),
        }
    )
    lab = reading.profile
    assert ([(one.name, one.role) for one in lab.members], lab.alumni[0].name) == (TWO[:1], "Ivo Berg")
    assert titles(reading) == ["Tidal Caches for Bursty Loads"]


def test_finished_pages_count_if_a_link_leads_to_them(roster):
    def cards(*people):
        return "<ul>" + "".join(f"<li>{name}, {role}</li>" for name, role in people) + "</ul>"

    now, gone = [TWO[1], ("Nora Osei", "Lab Manager")], [("Ivo Berg", "Postdoc")]
    files = {
        "index.html": '<title>Home | Tide Lab</title><script>load("menu.html")</script>',
        "menu.html": '<a href="groupmembers.html">Group</a>',
        "groupmembers.html": f"<h1>People</h1>{cards(*now)}<h2>Alumni</h2>{cards(*gone)}",
        "people.html": f"<h1>People</h1>{cards(('Zoe Varga', 'Postdoc'), ('Ana Ruiz', 'Postdoc'))}",
    }
    assert [list(dict(stays)) for stays in roster(files)] == [list(dict(now)), list(dict(gone))]


def test_a_name_with_a_degree_ends_no_section_and_gives_no_role(roster):
    gone = "- title: Ivo Berg, MD\n- title: Professor Ana Ruiz\n- title: Zoe Varga, PhD 2019"
    body = f"{loop('data.a')}\n## Alumni\n{loop('data.c', '## {{ one.title }}')}"
    members, alumni = roster(TEAM | {"_data/c.yml": gone, "team.md": page(body, title="Team")})
    assert (members, alumni) == (TWO, [("Ivo Berg", None), ("Ana Ruiz", "Professor"), ("Zoe Varga", "PhD")])


def test_a_name_that_ends_in_an_initial_keeps_its_order(roster):
    assert roster(TEAM | {"_data/a.yml": CREW.replace("Weber", "W.")})[0][1] == ("Jonas W.", "PhD student")


def test_a_layout_that_only_the_people_page_has_is_run(roster):
    files = {
        "_data/c.yml": "- name: Zoe Varga",
        "_layouts/grid.html": "{{ content }}"
        + loop("data.a", "<p>{{ one.name }}, {{ one.info }}</p>")
        + f"<h2>Collaborators</h2>{loop('data.c', '<p>{{ one.name }}</p>')}",
        "team.md": page("We like tides. " * 9, layout="grid"),
    }
    assert roster(TEAM | files) == (TWO, [])


def test_codes_sort_the_entries_that_only_a_theme_lists(roster):
    more = "\n- {name: Ivo Berg, shelf: alumn}\n- {name: Zoe Varga, shelf: collaborator}"
    files = {"_data/team.yml": CREW + more, "team.md": page(layout="team")}
    assert roster(JEKYLL | files) == (TWO, [("Ivo Berg", None)])


def test_the_students_in_the_heads_cv_are_not_the_lab(roster):
    cv = page("## Students\n\n- Ivo Berg, PhD student\n- Ana Ruiz, PhD student\n", title="CV")
    assert roster(TEAM | {"cv.md": cv}) == (TWO, [])


@pytest.mark.parametrize(
    ("settings", "folder", "suffix", "unpublished"),
    [
        (
            {"mkdocs.yml": "site_name: Tide Lab\ndraft_docs: alum*\nx: !!python/name:a.b"},
            "docs/",
            "md",
            "alumni",
        ),
        ({"zensical.toml": '[project]\nsite_name = "Tide Lab"'}, "docs/", "md", "../alumni"),
        ({"_site.yml": "navbar: {title: Tide Lab}"}, "", "Rmd", "_alumni"),
    ],
)
def test_mkdocs_and_r_markdown(read, settings, folder, suffix, unpublished):
    pages = {
        "index": "We study tides.",
        "people": "# People\n\n- Jonas Weber, PhD student\n- Nora Osei, Lab Manager\n",
        unpublished: "# Alumni\n\n- Ivo Berg, Postdoc\n- Ana Ruiz, Postdoc\n",
    }
    lab = read(settings | {f"{folder}{name}.{suffix}": text for name, text in pages.items()}).profile
    assert (lab.name, lab.alumni) == ("Tide Lab", [])
    assert [one.name for one in lab.members] == ["Jonas Weber", "Nora Osei"]


@pytest.mark.parametrize(
    "team",
    [
        page(f"## Principal Investigator\n{loop('data.a')}", title="Team"),
        page(
            f"## Principal Investigator\n{loop('data.a limit: 1')}\n### Members\n{loop('data.a offset: 1')}"
        ),
    ],
)
def test_not_everyone_below_the_heads_heading_is_the_head(roster, team):
    assert roster(TEAM | {"team.md": team})[0] == [*TWO, ("Mira Okafor", "Principal Investigator")]


def test_a_projects_people_count_only_where_the_lab_lists_none(roster):
    project = {"_data/c.yml": "- name: Ivo Berg\n- name: Ana Ruiz", "surge/people.md": page(loop("data.c"))}
    assert roster(TEAM | project) == (TWO, [])
    assert len(roster(JEKYLL | project)[0]) == 2


def test_a_members_own_papers_are_not_the_labs(read):
    cited = "## Publications\n\n- J. Weber and Z. Varga. Lunar Caches for Loads. Storage Letters, 2015.\n"
    files = {"_data/a.yml": CREW.replace("Jonas", "Jvonn"), "jw.md": page(cited, title="Jvonn Weber")}
    assert titles(read(TEAM | files)) == []


def test_members_whom_a_page_hands_to_a_script(roster):
    files = {
        "_data/members.yml": CREW + "\n- {name: Ivo Berg, info: Postdoc, end: 2020-06}",
        "team.md": page("<script>draw({{ site.data.members | jsonify }})</script>"),
    }
    assert roster(JEKYLL | files) == (TWO, [("Ivo Berg", "Postdoc")])


def finished(body):
    return f"<title>Tide Lab</title><nav><a href='members.html'>Members</a></nav>{body}"


CREW_LIST = "<h1>Members</h1><ul><li>Mira Okafor, Professor<li>Jonas Weber BS, PhD student</ul>"


def test_finished_pages_need_no_index(roster):
    assert roster({"home.html": finished("We study tides."), "members.html": finished(CREW_LIST)}) == (
        TWO,
        [],
    )


def test_peoples_pages_beside_one_about_them_are_no_site(make):
    assert not is_site(make({"about.html": "", "mira-okafor.html": "", "jonas-weber.html": ""}))


def test_an_entrys_name_loses_its_degree_and_a_lists_name_is_nobody(roster):
    crew = CREW.replace("Weber", "Weber BA") + "\n- {name: Honorary Crew, info: Students}"
    assert roster(TEAM | {"_data/a.yml": crew}) == (TWO, [])


def alumni_site(heading, *entries):
    body = f"{loop('data.a')}\n## {heading}\n{loop('data.c')}"
    return TEAM | {"_data/c.yml": "\n".join(entries), "team.md": page(body, title="Team")}


@pytest.mark.parametrize(
    ("heading", "info", "role", "later"),
    [
        ("Alumni", "Professor, University of Tern", None, ("Professor", "University of Tern")),
        ("Alumni", "Analyst at Quay & Partners", None, ("Analyst", "Quay & Partners")),
        ("Former postdocs", "Lecturer", "postdoc", ("Lecturer", None)),
        ("Former PhD students", "Engineer at Quayside Inc", "PhD student", ("Engineer", "Quayside Inc")),
        ("Alumni", "PhD student, Marine Biology", "PhD student, Marine Biology", None),
        ("Alumni", "Visiting student, University of Tern", "Visiting student", None),
    ],
)
def test_a_former_members_present_job_is_not_their_role(read, heading, info, role, later):
    (one,) = read(alumni_site(heading, f"- {{name: Ivo Berg, info: '{info}'}}")).profile.alumni
    job = one.next_position
    assert (one.role, job and (job.title, job.organization and job.organization.name)) == (role, later)
    assert not job or job.end == "present"


@pytest.mark.parametrize(("key", "end"), [("now", "present"), ("first_job", None)])
def test_only_the_job_that_they_have_now_goes_on(read, key, end):
    files = alumni_site("Alumni", f"- {{name: Ivo Berg, {key}: Engineer at Quayside Inc}}")
    files["team.md"] = files["team.md"].replace("one.info", f"one.{key}")
    assert read(files).profile.alumni[0].next_position.end == end


def test_an_employer_that_no_member_has_is_the_next_one(read):
    def author(name, group, employer):
        return page(
            title=name, role="Engineer", user_groups=f"[{group}]", organizations=f"[name: {employer}]"
        )

    files = {
        "hugo.yaml": "title: Tide Lab",
        "content/people/index.md": page(
            sections="[{block: people, content: {user_groups: [Staff, Alumni]}}]"
        ),
        "content/authors/a/_index.md": author("Mira Okafor", "Staff", "Tern University"),
        "content/authors/b/_index.md": author("Ivo Berg", "Alumni", "Quayside Inc"),
        "content/authors/c/_index.md": author("Zoe Varga", "Alumni", "Tern University"),
    }
    moved, stayed = read(files).profile.alumni
    assert (moved.role, moved.next_position.organization.name) == (None, "Quayside Inc")
    assert (stayed.role, stayed.next_position) == ("Engineer", None)


def test_a_role_names_no_employer_and_a_name_no_acronym(roster):
    crew = "- {name: 'Mira Okafor, TU', info: 'Professor, Tern University, IMS'}\n"
    crew += "- {name: Jonas Weber, info: PhD student on the Surge project @ Tern}"
    assert roster(TEAM | {"_data/a.yml": crew}) == (TWO, [])


def test_a_site_that_lists_its_alumni_keeps_the_others(read):
    files = alumni_site("Alumni", "- name: Ivo Berg")
    files["_data/a.yml"] = CREW.replace("}", ", period: 2015-2018}", 1)
    files["team.md"] = files["team.md"].replace("one.info }}", "one.info }} {{ one.period }}")
    first = read(files).profile.members[0]
    assert (first.start, first.end) == ("2015", None)


def test_a_group_that_no_page_prints_or_asks_for_sorts_nobody(roster):
    files = TEAM | {"_data/a.yml": CREW.replace("}", ", group: alum}", 1)}
    assert roster(files) == (TWO, [])
    asked = "{% assign a = site.data.a | where: 'group', 'alum' %}" + loop("data.a").replace("site.data.", "")
    assert roster(files | {"team.md": page(asked, title="Team")}) == ([], TWO[:1])


PAGES = JEKYLL | {
    "_config.yml": "title: Tide Lab\ncollections: {members: {output: true}}",
    "team.md": page(loop("members", "- {{ one.name }}"), title="Team"),
}


def test_a_members_page_gives_their_role_and_orcid(read):
    button = "{% assign b = include | hash_default: site.data.types[include.type] %}"
    files = {
        "_data/types.yml": "orcid: {link: 'https://orcid.org/$VALUE'}",
        "_includes/b.html": button + "{% if b.link %}<a href='{{ b.link }}'></a>{% endif %}",
        "_layouts/m.html": "{% for l in page.links %}{% assign k = l[0] %}{% assign v = l[1] %}"
        "{% include b.html type=k link=v %}{% endfor %}{{ content }}",
        "_members/a.md": page(
            "Mira is a professor at Tern.",
            name="Mira Okafor",
            layout="m",
            links="{orcid: 0000-0001-5109-3700}",
        ),
        "_members/b.md": page("His advisor is a professor.", name="Jonas Weber", layout="m"),
    }
    members = read(PAGES | files).profile.members
    assert [(one.role, one.orcid) for one in members] == [("professor", "0000-0001-5109-3700"), (None, None)]


def test_without_a_list_the_papers_that_two_members_sign_are_the_labs(read):
    cited = (
        "## Publications\n\n- J. Weber and Z. Varga. Lunar Caches for Bursty Loads. Storage Letters, 2015.\n"
        "- J. Weber and M. Okafor. Tidal Caches for Bursty Loads. Storage Letters, 2021.\n"
    )
    files = {"_members/a.md": page(name="Mira Okafor"), "_members/b.md": page(cited, name="Jonas Weber")}
    assert titles(read(PAGES | files)) == ["Tidal Caches for Bursty Loads"]


def test_books_that_no_member_signs_and_software_are_no_papers(read):
    book = page(title="The Sea", author="Zoe Varga", publisher="Quay Press")
    shelf = {"_config.yml": "title: Tide Lab\ncollections: {shelf: {output: true}}", "_shelf/a.md": book}
    assert titles(read(TEAM | shelf)) == []
    code = {
        "_data/c.yml": PAPER.replace("Tidal", "Lunar"),
        "index.md": page(loop("data.c", "{{ one.title }}")),
    }
    assert titles(read(TEAM | code | {"_data/b.yml": PAPER, "out.md": PAPERS})) == [
        "Tidal Caches for Bursty Loads"
    ]


@pytest.mark.parametrize("path", ["members-jp.html", "es/miembros.html"])
def test_a_translation_lists_nobody_again(roster, path):
    files = {
        "index.html": finished(f"We study tides. <a href='{path}'>Members</a>"),
        "members.html": CREW_LIST,
        path: "<h1>Members</h1><ul><li>Ana Ruiz, Postdoc<li>Ivo Berg, Postdoc</ul>",
    }
    assert roster(files) == (TWO, [])


def test_stored_papers_are_not_added_to_a_list_in_a_pages_text(read):
    colours = ("Red", "Green", "Blue", "Amber", "Violet")
    own = "".join(
        f"- M. Okafor and Z. Varga. {one} Caches for Loads. Storage Letters, 2021.\n" for one in colours
    )
    files = {
        "_data/citing_papers.yml": PAPER.replace("M. Okafor", "I. Berg"),
        "out.md": page(own, title="Publications"),
        "impact.md": page(loop("data.citing_papers", "{{ one.title }}")),
    }
    assert titles(read(TEAM | files)) == [f"{one} Caches for Loads" for one in colours]


def test_a_copied_doi_merges_no_papers(read):
    first = PAPER.replace("}", ", doi: 10.1234/tide.7}")
    second = first.replace("Tidal Caches for Bursty Loads", "Queues That Follow the Moon")
    reading = read(TEAM | {"_data/b.yml": first + second, "out.md": PAPERS})
    assert [work.doi for work in reading.profile.works] == [None, None]
    assert "10.1234/tide.7" in str(reading.diagnostics)


def test_braces_inside_a_tag_are_passed_over(roster):
    card = "{% assign one = site.data.a[{{ include.n }}] %}\n- {{ one.name }}, {{ one.info }}"
    team = page("{% include c.html n=0 %}\n## Alumni\n{% include c.html n=1 %}", title="Team")
    assert roster(TEAM | {"_includes/c.html": card, "team.md": team}) == (TWO[:1], TWO[1:])


def test_captions_list_members_of_whom_none_is_also_reported(read):
    names = ["Mira Okafor", "Jonas Weber", "Ana Ruiz", "Teo Brandt-Quill", "Sunniva Oduya", "Ivo Berg"]
    cards = "".join(f"![{name}     Marine Science Student   (TU-MS)](a.jpg)\n\n" for name in names)
    files = {"_quarto.yml": "website: {title: Tide Lab}", "index.qmd": "We study tides."}
    reading = read(files | {"people.qmd": page(f"## Research Assistants\n\n{cards}", title="People")})
    assert [one.name for one in reading.profile.members] == names
    assert {line.text for line in reading.unread}.isdisjoint(names)
