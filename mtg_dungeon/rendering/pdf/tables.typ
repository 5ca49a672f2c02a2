// Tables, charts and the boxes for ticking off hit points.

#import "style.typ": *

// A table, with a column of page numbers if its rows are links.
#let table-of(part) = {
  let (head, rows, links, shares, stacked) = part
  if stacked != none {
    let merged(row, join) = {
      row.slice(0, stacked) + (join(..row.slice(stacked, count: 2)),) + row.slice(stacked + 2)
    }
    head = merged(head, (upper, lower) => upper + " / " + lower)
    rows = rows.map(row => merged(row, (upper, lower) => strong(upper) + linebreak() + lower))
    shares = merged(shares, (upper, lower) => upper + lower)
  }
  let widths = shares.map(share => if share == 0 { auto } else { share * 1fr })
  if shares.sum() == 0 { widths = shares.map(_ => 1fr) }
  let sides = shares.map(_ => top + left)
  if links != () {
    let named = shares.position(share => share > 0)
    if named == none { named = 0 }
    rows = rows.zip(links).map(((row, anchor)) => {
      if anchor == "" { return row + ("",) }
      row.at(named) = link-to(anchor, row.at(named))
      row + (link-to(anchor, page-of(anchor)),)
    })
    (head, widths, sides) = (head + ("Page",), widths + (2.9em,), sides + (top + right,))
  }
  set text(size: 0.92em)
  set par(leading: 0.45em)
  set table.cell(breakable: part.tall)
  block(breakable: not part.short, below: 1.3em, table(
    columns: widths,
    align: sides,
    inset: (x: 0.35em, y: 0.36em),
    stroke: none,
    fill: (_, y) => if y > 0 and calc.even(y) { tint },
    table.header(..head.map(cell => text(weight: "bold", cell)), table.hline(stroke: 0.6pt)),
    ..rows.flatten(),
    table.hline(stroke: hairline),
  ))
}

// A table inside a stat block, such as its ability scores.
#let scores(part) = block(spacing: 0.55em, stroke: (y: hairline), inset: (y: 0.35em), context {
  // Any larger, and six scores would touch on a card.
  set text(size: calc.min(0.92 * text.size, 7.7pt))
  grid(
    columns: part.head.map(_ => 1fr),
    align: center,
    row-gutter: 0.4em,
    ..part.head.map(cell => text(weight: "bold", size: 0.9em, cell)),
    ..part.rows.flatten(),
  )
})

#let chart(part) = {
  let most = calc.max(1, ..part.bars.map(bar => bar.last()))
  let bar(count) = box(width: 88% * count / most, height: 0.7em, fill: accent) + " " + str(count)
  block(breakable: part.bars.len() > 30, grid(
    columns: (auto, 1fr),
    align: (right, left),
    gutter: 0.55em,
    ..part.bars.map(((name, count)) => (name, bar(count))).flatten(),
  ))
}

#let most-ticks = 60 // two rows in a column

// Up to five boxes, as one shape.
#let tally(count, side) = {
  let bars = range(1, count).map(n => (curve.move((n * side, 0pt)), curve.line((n * side, side))))
  box(width: count * side, height: side, baseline: 0.3mm, curve(
    stroke: 0.4pt + grey,
    curve.line((count * side, 0pt)),
    curve.line((count * side, side)),
    curve.line((0pt, side)),
    curve.close(mode: "straight"),
    ..bars.flatten(),
  ))
}

// A box a hit point, or a line to write on when they are too many to tick.
#let ticks(points, side: 2.3mm) = {
  set text(size: 7.5pt, fill: grey)
  for (name, total) in points {
    let marks = if total > most-ticks {
      str(total) + " " + box(width: 1fr, height: 3.5mm, stroke: (bottom: hairline))
    } else {
      let fives = range(0, total, step: 5).map(done => tally(calc.min(5, total - done), side))
      fives.join(h(1mm, weak: true) + sym.zws)
    }
    let (label, indent) = if name == "" { ("hp", 1.4em) } else { (name, 2.6em) }
    par(spacing: 4pt, leading: 2.5pt, hanging-indent: indent, box(width: indent, label) + marks)
  }
}
