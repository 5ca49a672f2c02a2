// One-page sheets. Given no `fits`, it finds what fits each area; given those, it sets the sheets.

#import "style.typ": *
#import "maps.typ": room-marks, spot-marks
#import "terse.typ": key-lines, lines, pieces-of

#let (sheets, fits, paper) = json(bytes(sys.inputs.data))
#let (margin, gutter, across, gap) = (9mm, 4mm, 3, 2.2mm)
#let sizes = (7, 7.25, 7.5, 8, 8.5, 9) // of type, in points
#let small-print = sizes.first() * 1pt

#show: styled.with(sheets.first().title)
#set page(paper: paper, margin: margin)
#set par(leading: 0.42em, spacing: 0.56em)
#set block(spacing: 0pt)

#let full-width() = page.width - 2 * margin
#let full-height() = page.height - 2 * margin
#let column-width() = (full-width() - (across - 1) * gutter) / across

#let title-bar(sheet) = block(width: 100%, stroke: (bottom: 1pt + accent), inset: (bottom: 1.6mm), {
  text(size: 15pt, weight: "bold", fill: accent, smallcaps(sheet.title))
  h(1fr) + " " + text(size: 8pt, sheet.subtitle)
})

#let map-unit(map) = calc.min(0.54 * full-width() / map.width, 0.4 * full-height() / map.height)

#let drawing(map) = {
  let unit = map-unit(map)
  let size = (width: map.width * unit, height: map.height * unit)
  block(..size, {
    image(bytes(map.svg), format: "svg", alt: "The game master's map", ..size)
    spot-marks(map, unit) + room-marks(map, unit)
  })
}

#let legend(map) = {
  let mark(svg) = box(baseline: 0.9mm, image(bytes(svg), format: "svg", width: 3.4mm))
  let entries = map.legend.map(((words, svg)) => box(mark(svg) + " " + words))
  if map.square != none { entries.push(box("A square is " + str(map.feet) + " ft. North is up.")) }
  set text(size: small-print)
  par(leading: 0.1em, entries.join(h(1.6mm, weak: true) + sym.zws))
}

// The space beside the map, or above the key if there is no map.
#let story-space(map) = if map == none { (width: full-width(), height: 0.3 * full-height()) } else {
  let unit = map-unit(map)
  let height = calc.max(map.height * unit, 0.3 * full-height())
  (width: full-width() - map.width * unit - gutter, height: height)
}

// The story, over the map's legend.
#let story(sheet, (version, size)) = block(width: story-space(sheet.map).width, {
  let parts = sheet.story.at(version).groups.first().parts
  text(size: size * 1pt, stack(spacing: 0.56em, ..parts.map(key-lines).flatten()))
  if sheet.map != none { block(above: gap, legend(sheet.map)) }
})

#let foot(words, notices: ()) = block(width: 100%, stroke: (top: hairline), inset: (top: 1.4mm), {
  par(text(size: small-print, style: "italic", words))
  set text(size: 6.7pt)
  if notices != () { par(notices.map(lines).flatten().join(" ")) }
})

#let foot-of(sheet, area, version, story-fit) = {
  let note = sheet.at(area).at(version).note
  if area == "blocks" { return foot(note + " The book has it all.", notices: sheet.notices) }
  let story-note = sheet.story.at(story-fit.version).note
  foot(story-note + " " + note + " The book has it all. What is marked “below” is overleaf.")
}

// The number of pieces in each column, or none if columns of this height cannot hold them.
#let deal(heights, gaps, height) = {
  let (counts, used) = ((0,), 0pt)
  for (tall, above) in heights.zip(gaps) {
    if tall > height { return none }
    if counts.last() > 0 and used + above + tall > height { counts.push(0) }
    used = if counts.last() == 0 { tall } else { used + above + tall }
    counts.last() += 1
  }
  if counts.len() <= across { counts }
}

// The same for groups in a size of type, in the shortest columns, which are the most even.
#let count-columns(groups, size, run-on, height) = if groups == () { () } else {
  let (pieces, size) = (pieces-of(groups, run-on), size * 1pt)
  let heights = pieces.map(it => measure(text(size: size, it.body), width: column-width()).height)
  let gaps = pieces.map(it => it.gap * size)
  range(4, 41).map(n => deal(heights, gaps, height * n / 40)).find(it => it != none)
}

// The fullest story that fits its space, in the largest type, or else the barest.
#let fit-story(sheet) = {
  let space = story-space(sheet.map).height
  let holds(version, size) = measure(story(sheet, (version: version, size: size))).height <= space
  let last = sheet.story.len() - 1
  let version = range(last + 1).find(n => n == last or holds(n, sizes.first()))
  (version: version, size: sizes.rev().find(size => size == sizes.first() or holds(version, size)))
}

// The fullest version of the key or the blocks that fits, in the largest type, or none.
#let fit-columns(sheet, area, story-fit, above) = for (n, version) in sheet.at(area).enumerate() {
  let ends = (title-bar(sheet), foot-of(sheet, area, n, story-fit))
  let taken = ends.map(it => measure(it, width: full-width()).height).sum()
  let height = full-height() - taken - above - 2 * gap
  // Moves run together only once the first cut has not been enough.
  let may-run-on = area == "blocks" and (n > 0 or sheet.blocks.len() == 1)
  for run-on in if may-run-on { (false, true) } else { (false,) } {
    let best = none
    for size in sizes {
      let counts = count-columns(version.groups, size, run-on, height)
      if counts == none { break }
      best = (version: n, size: size, run-on: run-on, counts: counts)
    }
    if best != none { return best }
  }
}

#let fit(sheet) = {
  let story-fit = fit-story(sheet)
  let map = if sheet.map == none { 0pt } else { sheet.map.height * map-unit(sheet.map) }
  let above = calc.max(map, measure(story(sheet, story-fit)).height) + gap
  let (key, blocks) = (("key", above), ("blocks", 0pt)).map(((area, above)) => {
    fit-columns(sheet, area, story-fit, above)
  })
  (story: story-fit, key: key, blocks: blocks)
}

#let set-side(sheet, area, fit) = context {
  let (version, size, run-on, counts) = fit.at(area)
  let pieces = pieces-of(sheet.at(area).at(version).groups, run-on)
  let filled = ()
  for count in counts {
    let own = pieces.slice(0, count).map(it => (it.gap * 1em, it.body)).flatten().slice(1)
    filled.push(block(width: column-width(), text(size: size * 1pt, stack(..own))))
    pieces = pieces.slice(count)
  }
  let map = if sheet.map == none { () } else { (drawing(sheet.map),) }
  let above = if area == "blocks" { () } else {
    (stack(dir: ltr, spacing: gutter, story(sheet, fit.story), ..map),)
  }
  block(width: 100%, height: full-height(), {
    stack(spacing: gap, title-bar(sheet), ..above, stack(dir: ltr, spacing: gutter, ..filled))
    place(bottom, foot-of(sheet, area, version, fit.story))
  })
}

#if fits == none { context [#metadata(sheets.map(fit)) <answer>] } else {
  let sides((sheet, fit)) = ("key", "blocks").map(area => set-side(sheet, area, fit))
  sheets.zip(fits).map(sides).flatten().join(pagebreak())
}
