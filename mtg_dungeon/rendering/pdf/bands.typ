// A band: a room or a short chapter, set across the page in two columns of about one length.

#import "style.typ": *
#import "parts.typ": chapter-size, room-title, set-part, stays-with-next

#let gutter = 6mm
#let under-head = 2.5mm
#let corner-map = (width: 32mm, height: 27mm)

// What a band may be cut between: each part or item of a list, with any heading that leads it.
#let pieces-of(sections, size) = {
  let (pieces, held) = ((), ())
  for section in sections {
    let size = chapter-size(section, size)
    for part in section.parts {
      let items = if part.kind != "bullets" { (part,) } else {
        part.items.map(item => (kind: "bullets", items: (item,), lines: part.lines / part.items.len()))
      }
      for item in items {
        held.push(item)
        if stays-with-next(item) { continue }
        pieces.push((parts: held, size: size))
        held = ()
      }
    }
  }
  if held != () { pieces.push((parts: held, size: size)) }
  pieces.map(((parts, size)) => (
    kind: parts.first().kind,
    body: text(size: size, parts.map(set-part).join()),
    lines: parts.map(part => part.lines).sum(),
    is-text: parts.all(part => part.kind in ("bullets", "paragraph")),
  ))
}

// A piece with its height in a column, and the gap above it. A `rough` height is not measured.
#let sized(piece, width, size, after-text, rough) = {
  let is-close = piece.is-text and after-text
  (
    body: block(width: width, breakable: false, piece.body),
    height: if rough { piece.lines * size } else { measure(piece.body, width: width).height },
    gap: size * if piece.kind == "heading" { 1.6 } else if is-close { 0.7 } else { 0.85 },
  )
}

// Where to cut pieces in two so that the longer column is shortest, and that column's height.
// `corner` is the height of what stands at the top of the second.
#let balance(pieces, corner: 0pt) = {
  let all = pieces.map(it => it.gap + it.height).sum(default: 0pt)
  let (best, above) = ((cut: 0, height: corner), 0pt)
  for (n, piece) in pieces.enumerate() {
    above += piece.gap + piece.height
    let unused = if corner == 0pt and n + 1 < pieces.len() { pieces.at(n + 1).gap } else { 0pt }
    let height = calc.max(above - pieces.first().gap, corner + all - above - unused)
    if n == 0 or height <= best.height { best = (cut: n + 1, height: height) }
  }
  best
}

// A room's map, as large as fits a width and a height.
#let map-size(map, width, height) = {
  let square = calc.min(width / map.across, height / map.down, 6mm)
  (width: map.across * square, height: map.down * square)
}

#let room-map(map, size) = box(..size, stroke: hairline, clip: true, {
  image(bytes(map.svg), format: "svg", alt: "A map of the room", ..size)
})

// A run of the book as a band of some width, with its map beside its first piece.
#let band-of(run, width, size, rough: false) = {
  let column = (width - gutter) / 2
  let raw = pieces-of(run.sections, size)
  let loose = raw.enumerate().map(((n, it)) => sized(it, column, size, raw.at(n - 1).is-text, rough))
  let pieces = loose
  if run.map != none {
    let small = map-size(run.map, corner-map.width, corner-map.height)
    let partner = if raw != () and raw.first().kind != "box" { raw.first().body }
    let beside = column - small.width - 2.5mm
    let words = if rough { 0pt } else { measure(partner, width: beside).height }
    let body = stack(dir: ltr, spacing: 2.5mm, block(width: beside, partner), room-map(run.map, small))
    let first = (body: body, height: calc.max(small.height, words), gap: 0pt)
    pieces = (first, ..loose.slice(int(partner != none)))
  }
  let head = if run.room != none { run.lead.map(set-part).join() + room-title(run.room) }
  let rise = if head == none or rough { 0pt } else { measure(head, width: width).height + under-head }
  let (cut, height) = balance(pieces)
  // `loose` has the pieces without the map, and `corner` is the size of a larger one.
  let shape = (column: column, head: head, rise: rise, corner: none, cut: cut, height: rise + height)
  (run: run, loose: loose, pieces: pieces, ..shape)
}

// The band with a larger map, up to `height` tall, at the top of its second column.
#let with-large-map(band, height) = {
  let size = map-size(band.run.map, band.column, height)
  let (cut, height) = balance(band.loose, corner: size.height)
  band + (corner: size, pieces: band.loose, cut: cut, height: band.rise + height)
}

// A band that is too tall for a page, as one that fills `height` and one of the rest.
#let cut-band(band, height) = {
  let with(pieces, head, rise) = {
    let (cut, height) = balance(pieces)
    band + (head: head, rise: rise, pieces: pieces, cut: cut, height: rise + height, loose: none)
  }
  let first(count) = with(band.pieces.slice(0, count), band.head, band.rise)
  let count = 1
  while count + 1 < band.pieces.len() and first(count + 1).height <= height { count += 1 }
  let head = room-title(band.run.room, continued: true)
  let rise = measure(head, width: 2 * band.column + gutter).height + under-head
  (first(count), with(band.pieces.slice(count), head, rise))
}

#let set-band(band) = block(breakable: false, width: 100%, spacing: 0pt, {
  let column(pieces) = stack(..pieces.map(it => (it.gap, it.body)).flatten().slice(int(pieces != ())))
  let second = band.pieces.slice(band.cut)
  if band.corner != none {
    let map = block(width: band.column, align(center, room-map(band.run.map, band.corner)))
    second.insert(0, (gap: 0pt, body: map))
  }
  let sides = (column(band.pieces.slice(0, band.cut)), column(second))
  let both = stack(dir: ltr, spacing: gutter, ..sides)
  if band.head == none { both } else { stack(spacing: under-head, band.head, both) }
})
