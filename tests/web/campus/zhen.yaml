version: 1
name: Zhen Li
other_names: [李真]
education:
  - {organization: Tidewater University, degree: Ph.D., field: Computer Science, start: 2022, end: present}
works:
  - title: A Long Byline
    date: 2024
    authors: [
      Al Ash, Al Birch, Al Cedar, Al Dale, Al Elm, Al Fir, Al Gorse, Al Hazel, Al Ivy, Al Juniper, Al Kale,
      Al Larch, Al Maple, Al Nettle, Al Oak, Al Pine, Zhen Li, Al Rowan,
    ]
  - {title: Slow Disks, authors: [Zhen Li, Jonas Lind], date: 2022}
  - {title: Warm Disks, authors: [Zhen Li, Inés Müller], date: 2022}
