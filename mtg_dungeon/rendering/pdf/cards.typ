// Cards to cut out, nine a sheet. A wordy one takes two or three panels, and folds to fit a sleeve.

#import "style.typ": *
#import "art.typ": art-of, credit, emblem
#import "parts.typ": lines-of, set-part
#import "tables.typ": most-ticks, tally
#import "tokens.typ": token-sheet

#let deck = json(bytes(sys.inputs.data))
#show: styled.with(deck.title)
#set page(paper: deck.paper)
#show regex("\\d/(day|round|fight)"): box

#let (wide, high) = (63mm, 88mm)
#let edge = 3mm // for the scissors' errors
#let inner = (width: wide - 2 * edge, height: high - 2 * edge)
#let sizes = (10.5pt, 9.5pt, 8.5pt, 7.75pt, 7pt, 6.5pt)
#let across = 3

#let art-widths = (100%, 75%, 55%)

// The name, and under it what it is. With `thumbnail`, any art goes beside that.
#let head(card, continued: false, thumbnail: true) = {
  let fights = card.tone in ("monster", "boss")
  let (ink, ground) = if fights { (white, accent) } else { (black, luma(225)) }
  let name = text(size: 1.15em, weight: "bold", fill: ink, card.name)
  if fights and card.emblem != none {
    let mark = pad(y: -0.3em, emblem(card.emblem, 7mm, ink: ink))
    name = grid(columns: (1fr, auto), column-gutter: 1mm, align: horizon, name, mark)
  }
  block(width: 100%, fill: ground, inset: 0.45em, radius: 2pt, below: 0.55em, name)
  let about = text(size: 0.92em, emph(if continued { "continued" } else { spans(card.about) }))
  if card.place != "" {
    let marked = text.with(size: 0.92em, weight: "bold", fill: accent)
    about = marked(card.place) + h(0.5em, weak: true) + " " + about
    about = grid(columns: (1fr, auto), column-gutter: 1.5mm, about, marked(card.marks))
  }
  let art = art-of(card)
  if art != none and thumbnail and not continued {
    let picture = image(bytes(art.svg), width: 17mm)
    let words = about + block(above: 0.6em, par(leading: 2pt, credit(art)))
    about = grid(columns: (1fr, auto), column-gutter: 1.5mm, words, picture)
  }
  block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 0.5em), below: 0.65em, about)
}

// Each monster's hit points, under its token's mark: boxes to tick, or else a line to write on.
#let tracks(points, boxes: true) = block(width: 100%, above: 6pt, {
  set text(size: 7.5pt, fill: grey)
  set par(leading: 2.5pt)
  let track(total) = if boxes and total <= most-ticks {
    let fives = range(0, total, step: 5).map(done => tally(calc.min(5, total - done), 2.9mm))
    fives.join(h(1mm, weak: true) + sym.zws)
  } else {
    str(total) + " " + box(width: 1fr, height: 3.2mm, stroke: (bottom: hairline))
  }
  let label(mark) = strong(if mark == "" { "hp" } else { mark })
  let cells = points.map(((mark, total)) => (label(mark), track(total)))
  let is-short = points.all(((_, total)) => total <= 5 or not boxes)
  let columns = (auto, 1fr) * if is-short and points.len() > 1 { 2 } else { 1 }
  grid(columns: columns, gutter: 1.2mm, align: horizon, ..cells.flatten())
})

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

// The card with a large picture, the largest first: its art, or else an item's emblem.
#let pictured(card) = {
  let art = art-of(card)
  let pictures = if art != none {
    let large(width) = image(bytes(art.svg), width: width) + block(above: 2.5pt, credit(art))
    art-widths.map(large)
  } else if card.tone == "thing" and card.emblem != none {
    (26mm, 16mm).map(side => pad(y: 1.5mm, emblem(card.emblem, side, ink: grey)))
  } else { () }
  let framed(picture) = block(width: 100%, below: 0.8em, align(center, picture))
  pictures.map(picture => head(card, thumbnail: false) + framed(picture) + card-lines(card).join())
}

// The fewest panels, and then the largest type. None if three panels are too few.
#let fitted(card) = {
  let body = head(card) + card-lines(card).join()
  // A monster of an adventure always has at least a line for its hit points.
  let needed = if card.marks != "" { tracks(card.points, boxes: false) }
  let size = sizes.find(size => fits(size, body + needed))
  if needed != none and size == sizes.last() { size = none }
  let panels = (body,)
  if size == none {
    let tried(split) = sizes.slice(2).map(size => (size, split(card, size)))
    let tries = tried(by-faces) + tried(shared)
    tries = tries.filter(((_, panels)) => panels != none).map(((size, panels)) => {
      let has-room = fits(size, panels.last() + needed)
      (size, if has-room { panels } else { (..panels, head(card, continued: true)) })
    })
    tries = tries.filter(((size, panels)) => {
      panels.len() <= across and fits(size, panels.last() + needed)
    })
    if tries == () { return none }
    (size, panels) = tries.sorted(key: ((_, panels)) => panels.len()).first()
  }
  // Hit points are worth smaller type, but not the smallest.
  let smaller = sizes.filter(other => other <= size and (other == size or other >= 7.5pt))
  let foot = none
  for boxes in if card.points != () { (true, false) } else { () } {
    let marks = tracks(card.points, boxes: boxes)
    let roomy = smaller.find(size => fits(size, panels.last() + marks))
    if roomy != none {
      (size, foot) = (roomy, marks)
      break
    }
  }
  if panels.len() == 1 {
    let least = calc.min(size, 8.5pt)
    for body in pictured(card) {
      let roomy = smaller.find(size => size >= least and fits(size, body + foot))
      if roomy != none {
        (size, panels) = (roomy, (body,))
        break
      }
    }
  }
  panels.last() += place(bottom, foot)
  (name: card.name, size: size, panels: panels, ordered: card.place != "")
}

// Each card goes in the first row that has room for it, unless it must keep its place.
#let in-rows(cards) = {
  let rows = ()
  for card in cards {
    let free(row) = across - row.map(each => each.panels.len()).sum()
    let open = range(rows.len()).filter(n => n == rows.len() - 1 or not card.ordered)
    let at = open.find(n => free(rows.at(n)) >= card.panels.len())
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
  panel(9pt, head(card) + card-lines(card).join() + tracks(card.points))
})

#for pile in deck.piles {
  context {
    let cards = pile.map(fitted)
    for rows in in-rows(cards.filter(card => card != none)).chunks(3) {
      page(margin: 0pt, place(center + horizon, align(top + left, sheet(rows))))
    }
    let large = pile.zip(cards).filter(((_, fit)) => fit == none)
    if large != () { page(margin: 15mm, large.map(((card, _)) => oversize(card)).join()) }
    // For benchmarks/sleeves.py.
    let sizes = cards.map(card => if card != none { (card.panels.len(), card.size.pt()) })
    [#metadata(sizes)<sizes>]
  }
}

#set page(margin: (x: 10mm, y: 12mm))
#deck.tokens.map(tokens => align(center, token-sheet(tokens))).join(pagebreak())
#let rest = text(size: 8.7pt, deck.rest.map(set-part).join())
#if deck.tokens == () { pad(x: 5mm, columns(2, rest)) } else { block(breakable: false, rest) }
