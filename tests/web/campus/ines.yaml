version: 1
name: Inés Müller
positions:
  - organization: {name: Tide Lab, parent: {name: School of Informatics, parent: Tidewater University}}
    title: Professor
    start: 2012
    end: present
works:
  - title: Tidal Caches
    authors: [Inés Müller, Guðrún Þórsdóttir, Siobhán O'Brien, Xiao-Ming Liu, Ada Liang, Bo Lin, Ada Li, Jonas Lind]
    date: 2023
    venue: {name: Journal of Storage, type: journal}
    volume: "47"
    issue: "3"
    pages: 1-35
    doi: 10.5555/tidal.2023
    editors: [Oda Brekke]
  - title: Caches in Context
    type: chapter
    authors: [Inés Müller, Yu Fei Schroeder]
    date: 2021
    venue: {name: Handbook of Storage, type: book}
    editors: [Edda Voss, Emil Roth]
  - {title: Warm Disks, authors: [Zhen Li, Inés Müller], date: 2022}
  - {title: 磁盘综述, authors: [李真, Inés Müller], date: 2022}
  - {title: Essays on Disks, type: book, date: 2019, editors: [Inés Müller, Edda Voss]}
grants:
  - {name: Planetary Storage, funder: Harbour Trust, start: 2021, end: 2024, amount: 90000 EUR}
talks:
  - {title: Why Disks Lie, event: StorageCon, date: 2024-10, location: Bergen}
