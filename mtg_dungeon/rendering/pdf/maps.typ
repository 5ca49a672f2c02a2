// A page that is given to a map: a dungeon's cover, a level's first page, or the players' own.

#import "style.typ": *

#let border = {
  place(center + horizon, rect(width: 100% - 18mm, height: 100% - 18mm, stroke: 1.6pt + accent))
  place(center + horizon, rect(width: 100% - 21mm, height: 100% - 21mm, stroke: 0.4pt + accent))
}

// A long title gets smaller, so that it leaves the map its room.
#let masthead(title, size) = layout(room => {
  let lettered(size, words) = text(size: size, weight: "bold", fill: accent, smallcaps(words))
  let lines(words) = measure(lettered(size, words)).width / room.width + 0.001
  let widest = calc.max(..title.split(regex("[ \u{200b}]")).map(lines))
  let all = lines(title)
  // Two lines at most at full size, and one if that is nearly enough.
  let shrink = if all < 1.25 { 0.95 / all } else { calc.sqrt(1.2 / all) }
  set par(leading: 0.3em)
  let shrink = calc.min(1, shrink, 0.98 / widest)
  // Two lines are of about one length, so that no word is left alone on the second.
  let share = if all * shrink < 1 { 1 } else { shrink * (all + widest) / 2 + 0.02 }
  block(width: calc.min(1, share) * 100%, lettered(size * shrink, title))
})

#let compass = stack(
  spacing: 2pt,
  text(weight: "bold", "N"),
  box(width: 4mm, height: 6mm, {
    place(polygon(fill: black, stroke: 0.5pt, (2mm, 0mm), (2mm, 4.5mm), (0mm, 6mm)))
    place(polygon(stroke: 0.5pt, (2mm, 0mm), (2mm, 4.5mm), (4mm, 6mm)))
  }),
)

// Four chequered lengths, each a round number of squares.
#let scale-bar(square, feet) = {
  let squares = (1, 2, 5, 10, 20, 50).find(n => n * square >= 6mm or n == 50)
  let step = squares * square
  set text(size: 8pt)
  box(width: 4 * step, height: 1.3mm, for n in range(5) {
    let figure = box(width: 10mm, align(center, str(n * squares * feet)))
    place(left, dx: n * step - 5mm, dy: -3mm, figure)
    let length = rect(width: step, height: 1.3mm, stroke: 0.5pt, fill: if calc.even(n) { black })
    if n < 4 { place(left, dx: n * step, length) }
  })
  h(4mm) + "feet, at " + str(feet) + " to a square"
}

// On a large map the drawing's own numbers and letters are too small to read, and are set again.
#let is-tiny(map, unit) = map.square * unit < 2.7mm

#let spot-marks(map, unit) = for (letter, x, y) in map.spots {
  if not is-tiny(map, unit) { break }
  let words = text(size: 6pt, weight: "bold", fill: white, letter)
  let mark = box(fill: black, stroke: 0.5pt + white, inset: 1.3pt, radius: 3pt, words)
  place(top + left, dx: x * unit + 0.5mm, dy: y * unit - 2.8mm, mark)
}

// A room's number links to its key.
#let room-marks(map, unit) = for (number, anchor, x, y) in map.rooms {
  let mark = if is-tiny(map, unit) {
    box(fill: white, outset: 0.7pt, radius: 1pt, text(size: 6.5pt, weight: "bold", number))
  }
  let side = 4.5mm
  let target = box(width: side, height: side, align(center + horizon, mark))
  let at = (dx: x * unit - side / 2, dy: y * unit - side / 2)
  place(top + left, ..at, link(label(anchor), target))
}

// The drawing, as large as the page's spare height allows.
#let drawing(map, name) = block(width: 100%, height: 1fr, layout(room => {
  let foot = if map.square == none { 0mm } else { 9mm }
  let unit = calc.min(room.width / map.width, (room.height - foot) / map.height, 0.17mm)
  let size = (width: map.width * unit, height: map.height * unit)
  block(..room, {
    place(center + horizon, dy: -foot / 2, block(..size, {
      image(bytes(map.svg), format: "svg", alt: name, ..size)
      spot-marks(map, unit)
      room-marks(map, unit)
    }))
    if map.square != none {
      place(bottom + left, dx: 2mm, scale-bar(map.square * unit, map.feet))
      place(bottom + right, dx: -2mm, align(center, compass))
    }
  })
}))

#let legend(map) = if map.legend != () {
  set text(size: 8pt)
  let entry((words, svg)) = (image(bytes(svg), format: "svg", width: 5.5mm), words)
  block(stroke: (top: hairline), inset: (top: 2mm), grid(
    columns: (6.5mm, 1fr) * 6,
    align: left + horizon,
    row-gutter: 0.4mm,
    ..map.legend.map(entry).flatten(),
  ))
}

#let small-title(words) = text(size: 10pt, weight: "regular", tracking: 0.6pt, smallcaps(words))

#let framed(body) = page(
  columns: 1,
  margin: (x: 15mm, top: 20mm, bottom: 15mm),
  footer: none,
  background: border,
  {
    set align(center)
    show heading: it => small-title(it.body)
    body
  },
)

// The map's name is the page's bookmark, unless `head` has one of its own.
#let map-page(map, name, head, bookmarked: true) = framed({
  head
  let caption = if bookmarked { heading(name) } else { small-title(name) }
  block(above: 6mm, below: 3mm, flourish(middle: caption))
  drawing(map, name)
  legend(map)
})
