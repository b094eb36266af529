name: Mira Okafor
bio: I build caches.
homepage: https://mira.example.org/
photo: https://mira.example.org/me.jpg
orcid: 0000-0002-1825-0097
links: [https://github.com/mokafor-example]
positions:
  - {organization: {name: Tide Lab, parent: Selby College}, title: Lecturer, start: 2022, end: present}
  - {organization: Acme, title: Intern, start: 2019, highlights: [Built caches., Ran them.], advisors: [Ana Soto]}
education:
  - {organization: Selby College, degree: PhD, field: Physics, start: 2016, end: 2020, thesis: On Tides}
  - {organization: Open College, degree: MBA, start: 2024, end: present}
students: [{name: Zoë Müller, degree: MSc, end: 2024, next_position: {organization: Acme, end: present}}]
works:
  - title: Tidal Caches
    authors: [Jonas Weber, {name: Mira Okafor, role: corresponding author}]
    more_authors: true
    venue: {name: Storage Letters, type: journal}
    date: 2023-07
    volume: 4
    issue: 2
    pages: 11-19
    doi: 10.5555/tide
    pdf: https://mira.example.org/tide.pdf
    awards: [Best Paper]
  - {title: Ebb and Flow, authors: [Mira Okafor], status: Preprint, arxiv: "2501.99999"}
software: [{name: tidal, repository: "https://example.org/tidal"}]
projects: [{name: Cold Storage, start: 2020, end: 2022}]
grants: [{name: Ebb, funder: Acme, start: 2020, end: 2021}]
awards: [{name: Tide Prize, awarded_by: Acme, start: 2022}]
talks: [{title: Flow, event: Selby Seminar, date: 2022-05}]
teaching: [{course: Storage, role: Lecturer, organization: Selby College, start: 2022, end: 2023}]
service: [{venue: SOSS, role: Reviewer, start: 2024}, {organization: Tide Society, role: Treasurer}]
news: [{text: Tidal Caches is out., date: 2023-07}]
interests: [storage]
skills: {Languages: [Rust, C]}
hobbies: [chess]
