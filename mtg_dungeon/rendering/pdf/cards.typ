// Cards to cut out, nine a sheet. A wordy one takes two or three panels, and folds to fit a sleeve.

#import "style.typ": *
#import "parts.typ": flow, lines-of
#import "tables.typ": ticks

#let deck = json(bytes(sys.inputs.data))
#show: styled.with("Cards")
#set page(paper: deck.paper)

#let (wide, high) = (63mm, 88mm)
#let edge = 3mm // for the scissors' errors
#let inner = (width: wide - 2 * edge, height: high - 2 * edge)
#let sizes = (10.5pt, 9.5pt, 8.5pt, 7.75pt, 7pt, 6.5pt)
#let across = 3

#let head(card, continued: false) = {
  let fights = card.tone in ("monster", "boss")
  let (ink, ground) = if fights { (white, accent) } else { (black, luma(225)) }
  let name = text(size: 1.15em, weight: "bold", fill: ink, card.name)
  block(width: 100%, fill: ground, inset: 0.45em, radius: 2pt, below: 0.55em, name)
  let about = text(size: 0.92em, emph(if continued { "continued" } else { spans(card.about) }))
  block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 0.5em), below: 0.65em, about)
}

#let card-lines(card) = {
  let lines = lines-of(card)
  if card.flavour { lines.last() = block(above: 1em, text(size: 0.9em, fill: grey, lines.last())) }
  lines
}

#let panel(size, body) = block(width: 100%, {
  set text(size: size)
  set par(leading: 0.44em, spacing: 0.66em)
  body
})

#let height-of(size, body) = measure(panel(size, body), width: inner.width).height
#let fits(size, body) = height-of(size, body) <= inner.height

// The lines shared between as few panels as hold them, or none if one is too long for any.
#let shared(card, size) = {
  let panels = (head(card),)
  for line in card-lines(card) {
    if fits(size, panels.last() + line) {
      panels.last() += line
    } else {
      panels.push(head(card, continued: true) + line)
      if panels.len() > across or not fits(size, panels.last()) { return none }
    }
  }
  panels
}

// A card with two faces reads best with one on each side of the fold.
#let by-faces(card, size) = {
  let at = card.parts.position(part => part.at("face", default: false))
  if at == none { return none }
  let front = head(card) + lines-of((parts: card.parts.slice(0, at))).join()
  // The panel's head has a rule already.
  let parts = card.parts.slice(at)
  parts.first().face = false
  let back = head(card, continued: true) + card-lines(card + (parts: parts)).join()
  if fits(size, front) and fits(size, back) { (front, back) }
}

// The fewest panels, and then the largest type. None if three panels are too few.
#let fitted(card) = {
  let body = head(card) + card-lines(card).join()
  let size = sizes.find(size => fits(size, body))
  let panels = (body,)
  if size == none {
    let tried(split) = sizes.slice(2).map(size => (size, split(card, size)))
    let tries = tried(by-faces) + tried(shared)
    tries = tries.filter(((_, panels)) => panels != none)
    if tries == () { return none }
    (size, panels) = tries.sorted(key: ((_, panels)) => panels.len()).first()
  }
  // Boxes for hit points are worth smaller type, but not the smallest.
  if card.points != () {
    let marks = block(width: 100%, above: 6pt, ticks(card.points, side: 3.1mm))
    let smaller = sizes.filter(other => other <= size and (other == size or other >= 7.5pt))
    let roomy = smaller.find(size => fits(size, panels.last() + marks))
    if roomy != none {
      size = roomy
      panels.last() += place(bottom, marks)
    }
  }
  (name: card.name, size: size, panels: panels)
}

// Each card goes in the first row that has room for it.
#let in-rows(cards) = {
  let rows = ()
  for card in cards {
    let free(row) = across - row.map(each => each.panels.len()).sum()
    let at = rows.position(row => free(row) >= card.panels.len())
    if at == none { rows.push((card,)) } else { rows.at(at).push(card) }
  }
  rows
}

#let cut-out(card) = block(width: wide * card.panels.len(), height: high, stroke: hairline, {
  place(hide(heading(level: 2, card.name)))
  for (n, body) in card.panels.enumerate() {
    let face = panel(card.size, block(width: 100%, height: inner.height, breakable: false, body))
    place(dx: n * wide + edge, dy: edge, block(..inner, face))
    let fold = (thickness: 0.4pt, paint: grey, dash: "dotted")
    if n > 0 { place(dx: n * wide, line(angle: 90deg, length: high, stroke: fold)) }
  }
})

#let sheet(rows) = block(width: across * wide, height: 3 * high, {
  let folds = ()
  for (y, row) in rows.enumerate() {
    let x = 0
    for card in row {
      place(dx: x * wide, dy: y * high, cut-out(card))
      folds += range(x + 1, x + card.panels.len())
      x += card.panels.len()
    }
  }
  let mark(x, y, angle) = place(dx: x, dy: y, line(length: 3mm, angle: angle, stroke: 0.4pt))
  // No mark invites a cut straight through a fold.
  for x in range(across + 1).filter(x => x not in folds) {
    for y in (-4mm, rows.len() * high + 1mm) { mark(x * wide, y, 90deg) }
  }
  for y in range(rows.len() + 1) {
    for x in (-4mm, across * wide + 1mm) { mark(x, y * high, 0deg) }
  }
})

#let oversize(card) = block(width: 100%, stroke: hairline, inset: edge, {
  show heading: none
  heading(level: 2, card.name)
  panel(9pt, head(card) + card-lines(card).join() + ticks(card.points))
})

#context {
  let cards = deck.cards.map(fitted)
  for rows in in-rows(cards.filter(card => card != none)).chunks(3) {
    page(margin: 0pt, place(center + horizon, align(top + left, sheet(rows))))
  }
  let large = deck.cards.zip(cards).filter(((_, fit)) => fit == none)
  if large != () { page(margin: 15mm, large.map(((card, _)) => oversize(card)).join()) }
  // For benchmarks/sleeves.py.
  let sizes = cards.map(card => if card != none { (card.panels.len(), card.size.pt()) })
  [#metadata(sizes)<sizes>]
}

#set page(columns: 2, margin: 15mm)
#flow(deck.sections)
