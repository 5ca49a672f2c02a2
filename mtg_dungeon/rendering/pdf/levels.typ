// What only a campaign has: a cover that shows its levels, and an opening for each.

#import "style.typ": *
#import "maps.typ": framed, map-page, masthead
#import "pages.typ": set-runs

#let (slant, flat) = (32deg, 0.6)

// A map's drawing, as large as fits a width and a height.
#let fitted(map, width, height, turned: false) = {
  let (wide, deep) = if turned { (map.height, map.width) } else { (map.width, map.height) }
  let unit = calc.min(width / wide, height / deep)
  let ink = image(bytes(map.svg), format: "svg", width: map.width * unit, height: map.height * unit)
  if turned { rotate(90deg, reflow: true, ink) } else { ink }
}

// A floor as if seen from above and to one side, so that the levels lie one under another.
#let slab(map, width, height) = {
  // A gauntlet's doors are drawn upright.
  if map.square == none { return fitted(map, width, height) }
  let depth = calc.min(height, width * 0.4)
  let across = width - depth * calc.tan(slant)
  let ink = fitted(map, across, 0.96 * depth / flat, turned: map.height > map.width)
  let edge = (rest: 0.5pt + accent, bottom: 3pt + accent)
  skew(ax: -slant, box(width: across, height: depth, stroke: edge, {
    place(center + horizon, scale(y: flat * 100%, reflow: true, ink))
  }))
}

// A level's rank, name and page, as a link on the cover.
#let caption(level, size) = link(label(level.anchor), block({
  set par(leading: 0.4em, spacing: 0.65em)
  par(text(size: 0.65 * size, tracking: 0.6pt, fill: grey, smallcaps(level.rank)))
  par(text(size: size, weight: "bold", fill: accent, smallcaps(level.name)))
  par(text(size: 0.62 * size, (..level.tags, "page\u{a0}" + page-of(level.anchor)).join(" · ")))
}))

// The cover's stack of levels. `maps` are the players', so that the cover gives no secret away.
#let descent(levels, maps) = block(width: 100%, height: 1fr, layout(room => {
  let row = calc.min(room.height / levels.len(), if maps == () { 32mm } else { 70mm })
  let size = calc.min(if maps == () { 20pt } else { 15pt }, row / 4.2)
  let share = if maps.any(map => map.square == none) { 0.55 } else { 0.7 }
  let cells = levels.enumerate().map(((n, level)) => {
    if maps == () { return caption(level, size) }
    (slab(maps.at(n), (share - 0.05) * room.width, 0.84 * row), align(left, caption(level, size)))
  })
  let columns = if maps == () { (1fr,) } else { (share * 100%, 1fr) }
  let rows = grid(columns: columns, rows: row, align: center + horizon, ..cells.flatten())
  block(..room, align(horizon, rows))
}))

// The chapters that are no level.
#let chapters(book) = {
  let words(it) = smallcaps(it.words) + " " + strong(page-of(it.anchor))
  let entry(it) = box(link(label(it.anchor), words(it)))
  set text(size: 8.7pt)
  let all = book.chapters.map(entry).join(h(3.2mm, weak: true) + sym.zws)
  block(width: 100%, stroke: (top: hairline), inset: (y: 3mm), all)
}

#let cover(book, head) = framed({
  v(6mm)
  head
  block(above: 7mm, below: 4mm, flourish())
  descent(book.levels, book.players)
  chapters(book)
})

#let level-title(level, size) = {
  block(below: 4mm, text(size: 13pt, tracking: 1.5pt, fill: grey, smallcaps(level.rank)))
  masthead(level.name, size)
}

// A bookmark and an anchor, for a title that is set in its own way.
#let bookmark(words, anchor: "", level: 1) = {
  show heading: none
  place(top + left, anchored(heading(level: level, words), anchor))
}

#let set-level(level, rough) = {
  let head = {
    bookmark(level.words, anchor: level.anchor)
    level-title(level, 30pt)
    block(above: 5mm, text(size: 11pt, style: "italic", level.tags.join(" · ")))
  }
  if level.map != none {
    map-page(level.map, "The game master's map", head, bookmarked: false)
    set-runs(level.runs, rough: rough)
  } else {
    pagebreak(weak: true)
    let head = align(center, head + block(above: 4mm, flourish()))
    set-runs(level.runs, head: head, rough: rough)
  }
}

// A page for each level's players' map.
#let handouts(levels, maps) = for (n, (level, map)) in levels.zip(maps).enumerate() {
  let head = {
    if n == 0 { bookmark("The players' maps") }
    bookmark(level.words, level: 2)
    level-title(level, 24pt)
  }
  map-page(map, "The players' map", head, bookmarked: false)
}
