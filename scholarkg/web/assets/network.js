// Draws who works with whom. The layout is settled before it is shown, so nothing moves.
const MARGIN = 22;
const NARROWEST = 5 * MARGIN; // with no room between the margins, the layout never settles
const LABEL_HEIGHT = 14;
const AREA_OF_A_LABEL = 11000; // in square pixels; more names than this allows would hide the picture

function layOut(people, ties, width, height) {
  const room = Math.sqrt((width * height) / people.length);
  const slant = Math.sqrt(width / height);
  d3.forceSimulation(people)
    .force("ties", d3.forceLink(ties).distance(room * 0.55))
    .force("apart", d3.forceManyBody().strength(-room * 3))
    .force("clear", d3.forceCollide((person) => person.radius + room * 0.16))
    .force("x", d3.forceX().strength(0.12 / slant))
    .force("y", d3.forceY().strength(0.12 * slant))
    .stop()
    .tick(300);
  for (const [axis, length, margin] of [["x", width, MARGIN * 2], ["y", height, MARGIN]]) {
    const places = people.map((person) => person[axis]);
    const [low, high] = [Math.min(...places), Math.max(...places)];
    const scale = Math.min(1.6, (length - 2 * margin) / (high - low || 1));
    for (const person of people) person[axis] = length / 2 + (person[axis] - (low + high) / 2) * scale;
  }
}

// Names go beside their dots in order of importance. One that finds no free place shows on hover or zoom.
function placeLabels(people, width, height) {
  const taken = people.map(({ at: [x, y], radius }) => [x - radius, y - radius, x + radius, y + radius]);
  const isFree = ([left, top, right, bottom]) =>
    left >= 0 && top >= 0 && right <= width && bottom <= height &&
    taken.every((box) => right <= box[0] || left >= box[2] || bottom <= box[1] || top >= box[3]);
  const isCrowd = people.length > 60;
  const spare = isCrowd ? LABEL_HEIGHT : 2;
  let allowed = isCrowd ? (width * height) / AREA_OF_A_LABEL : people.length;
  for (const person of people) {
    const { at: [x, y], radius, labelWidth, label } = person;
    const [gap, half] = [radius + 3, LABEL_HEIGHT / 2];
    const offsets = [
      [gap, -half],
      [-gap - labelWidth, -half],
      [-labelWidth / 2, gap],
      [-labelWidth / 2, -gap - LABEL_HEIGHT],
    ];
    const boxAt = ([dx, dy]) => [x + dx, y + dy, x + dx + labelWidth, y + dy + LABEL_HEIGHT];
    const free = allowed > 0 ? offsets.find((offset) => isFree(boxAt(offset))) : undefined;
    if (free) {
      taken.push(boxAt(free).map((edge, side) => edge + (side < 2 ? -spare : spare)));
      allowed -= 1;
    }
    const [dx, dy] = free ?? offsets[x < width / 2 ? 0 : 1];
    label.attr("x", dx).attr("y", dy + LABEL_HEIGHT - 3).classed("crowded", !free);
  }
}

function draw(figure, width) {
  const data = JSON.parse(figure.dataset.network);
  const count = data.people.length;
  const height = Math.min(150 + 52 * Math.sqrt(count), 620);
  const most = Math.max(...data.people.map((person) => person.works), 4);
  const largest = Math.min(13, Math.sqrt((width * height) / count) / 7);
  const people = data.people.map((person, index) => ({
    ...person,
    isMember: index < data.members,
    radius: largest * (0.3 + 0.7 * Math.sqrt(person.works / most)),
  }));
  const ties = data.ties.map(([source, target, works]) => ({ source, target, works }));
  layOut(people, ties, width, height);

  d3.select(figure).selectAll("svg, .zoom").remove();
  const svg = d3.select(figure).insert("svg", "figcaption").attr("height", height)
    .attr("role", "group").attr("aria-label", "Co-author network");
  const lines = svg.append("g").selectAll().data(ties).join("line")
    .attr("stroke-width", (tie) => Math.min(3.5, 0.8 * Math.sqrt(tie.works)));
  // One stop for Tab; the arrow keys move between people.
  const dots = svg.append("g").selectAll().data(people).join("a")
    .attr("href", (person) => person.href)
    .attr("tabindex", (_, index) => (index ? -1 : 0))
    .attr("aria-label", (person) => `${person.name}, ${person.works} work${person.works === 1 ? "" : "s"}`)
    .classed("member", (person) => person.isMember);
  dots.append("circle").attr("r", (person) => person.radius);
  dots.append("text").text((person) => person.name).each(function (person) {
    Object.assign(person, { label: d3.select(this), labelWidth: this.getComputedTextLength() });
  });

  function show(transform) {
    for (const person of people) person.at = transform.apply([person.x, person.y]);
    dots.attr("transform", (person) => `translate(${person.at})`);
    lines.attr("x1", (tie) => tie.source.at[0]).attr("y1", (tie) => tie.source.at[1])
      .attr("x2", (tie) => tie.target.at[0]).attr("y2", (tie) => tie.target.at[1]);
    placeLabels(people, width, height);
  }

  function single(person) {
    const touches = (tie) => tie.source === person || tie.target === person;
    const near = new Set([person, ...ties.filter(touches).flatMap((tie) => [tie.source, tie.target])]);
    svg.classed("singled", Boolean(person));
    lines.classed("near", touches);
    dots.classed("near", (other) => near.has(other));
  }

  dots.on("pointerenter focus", (_, person) => single(person)).on("pointerleave blur", () => single(null));
  dots.on("keydown", (event, person) => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    dots.nodes()[(person.index + step + count) % count].focus();
  });
  show(d3.zoomIdentity);
  if (count > 15) addZoom(figure, svg, [[0, 0], [width, height]], show);
}

// The wheel and one finger keep scrolling the page until the picture has been enlarged.
function addZoom(figure, svg, extent, show) {
  let scale = 1;
  const zoom = d3.zoom().scaleExtent([1, 8]).extent(extent).translateExtent(extent)
    .filter((event) => (event.type === "wheel" ? event.ctrlKey : scale > 1 || event.touches?.length > 1))
    .on("zoom", ({ transform }) => {
      scale = transform.k;
      show(transform);
    });
  svg.call(zoom);
  d3.select(figure).append("div").attr("class", "zoom").selectAll()
    .data([["+", "Zoom in", 1.6], ["−", "Zoom out", 1 / 1.6]]).join("button")
    .text(([sign]) => sign).attr("aria-label", ([, name]) => name)
    .on("click", (_, [, , factor]) => zoom.scaleBy(svg, factor));
}

// A picture in a closed <details> or a hidden frame has no width, and is drawn once it has.
for (const figure of document.querySelectorAll(".network")) {
  let drawnWidth = 0;
  const fit = () => {
    const width = figure.clientWidth;
    if (width < NARROWEST || width === drawnWidth) return;
    drawnWidth = width;
    draw(figure, width);
  };
  fit();
  // Drawing changes the figure's height, which an observer may not do at once.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(figure);
}
