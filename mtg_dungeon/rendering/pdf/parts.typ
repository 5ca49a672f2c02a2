// The parts of a page, as they flow down a column.

#import "style.typ": *
#import "tables.typ": *
#import "art.typ": illustrated

// A list's item. In a list whose items open with names in bold, those stand for the bullets.
#let bullet((items, named)) = par(
  hanging-indent: 0.9em,
  if not named { box(width: 0.9em, "•") } + spans(items),
)

// A block's insides, in pieces that a card may share between its panels.
#let lines-of(part) = part.parts.map(inner => {
  if inner.kind == "bullets" {
    inner.items.map(bullet)
  } else if inner.kind == "grid" {
    scores(inner)
  } else if inner.minion {
    block(width: 100%, fill: luma(238), inset: 0.4em, spacing: 0.55em, par(spans(inner.text)))
  } else if inner.face {
    let rule = (stroke: (top: hairline), inset: (top: 0.55em), spacing: 0.62em)
    block(width: 100%, sticky: true, ..rule, par(spans(inner.text)))
  } else {
    par(spans(inner.text))
  }
}).flatten()

// Never split. What is taller than a column is set smaller, and only then allowed to run on.
#let whole(make, tall) = if not tall { make(false) } else {
  layout(column => {
    // A heading may have to share the column.
    let room = column.height - 24mm
    let sized = (1em, 0.92em, 0.84em).map(size => text(size: size, make(false)))
    let fitted = sized.find(body => measure(body, width: column.width).height <= room)
    if fitted == none { make(true) } else { fitted }
  })
}

#let frames = (
  monster: (stroke: (top: 1.4pt + accent, rest: hairline), inset: 0.55em),
  boss: (stroke: (top: 3pt + accent, rest: 1.2pt + accent), inset: 0.65em),
  trap: (stroke: (thickness: 0.7pt, dash: "dashed"), inset: 0.55em),
  thing: (stroke: (left: 1.6pt + luma(165)), inset: (left: 0.55em, y: 0.15em)),
)

// A box, in the frame of its tone.
#let stat-block(part) = {
  let fights = part.tone in ("monster", "boss")
  let name = text(weight: "bold", size: if fights { 1.17em } else { 1.04em }, part.name)
  let about = emph(spans(part.about))
  let make(breakable) = block(breakable: breakable, width: 100%, ..frames.at(part.tone), {
    set text(size: 0.94em)
    set par(leading: 0.46em, spacing: 0.62em)
    // The anchor is inside, so that it moves to the next column with its block.
    anchored(metadata(none), part.anchor)
    illustrated(part, par(text(fill: if fights { accent } else { black }, name) + "  " + about))
    lines-of(part).join()
    ticks(part.points)
  })
  whole(make, part.tall)
}

#let aloud(part) = whole(
  breakable => block(
    breakable: breakable,
    width: 100%,
    fill: tint,
    stroke: (x: 1.2pt + accent),
    inset: (x: 0.75em, y: 0.65em),
    text(style: "italic", size: 1.03em, spans(part.text)),
  ),
  part.tall,
)

// Danger shows as filled diamonds too, so that it needs no colour.
#let danger(part) = {
  let (ink, ground) = if part.danger >= 4 { (white, accent) } else { (accent, none) }
  let pips = range(5).map(n => diamond(4.6pt, ink: ink, fill: if n < part.danger { ink }))
  box(fill: ground, stroke: 0.5pt + accent, radius: 1.5pt, inset: (x: 3pt), outset: (y: 2.4pt), {
    text(fill: ink, weight: "bold", smallcaps(part.grade)) + h(3pt) + pips.join(h(1pt))
  })
}

#let tags-of(part) = {
  part.tags.map(tag => if tag == part.leader { strong(smallcaps(tag)) } else { tag }).join(" · ")
}

// A room's number, name, tags and danger, on one line over a rule.
#let room-title(part, continued: false) = {
  let name = text(size: 13.5pt, weight: "bold", fill: accent, {
    let number = text(fill: white, size: 0.9em, part.number)
    box(fill: accent, radius: 1.5pt, inset: (x: 3.5pt), outset: (y: 2.6pt), number)
    " " + part.name
  })
  show heading: it => {
    set text(size: 9pt, weight: "regular")
    let tags = if continued { emph("continued") } else { tags-of(part) }
    let grade = if part.grade != "" and not continued { danger(part) }
    grid(columns: (1fr, auto), gutter: 2mm, align: bottom, name + h(3mm) + tags, grade)
  }
  let title = heading(level: part.level - 1, outlined: not continued, part.words)
  let rule = (stroke: (bottom: 0.7pt + accent), inset: (top: 2.6pt, bottom: 5.5pt))
  block(sticky: true, breakable: false, width: 100%, ..rule, {
    anchored(title, if continued { "" } else { part.anchor })
  })
}

// The heading of a chapter or a section, with its tags and its danger.
#let title(part) = {
  let is-chapter = part.level <= 2
  show heading: it => text(size: if is-chapter { 17pt } else { 12pt }, weight: "bold", fill: accent, {
    set par(leading: 0.4em)
    if is-chapter { smallcaps(part.name) } else { part.name }
  })
  block(
    sticky: true,
    breakable: false,
    width: 100%,
    above: if is-chapter { 19pt } else { 13pt },
    below: 7pt,
    inset: if is-chapter { (bottom: 4.5pt) } else { 0pt },
    stroke: if is-chapter { (bottom: 1pt + accent) },
    {
      set text(size: 9pt)
      anchored(heading(level: calc.max(1, part.level - 1), part.words), part.anchor)
      if part.tags != () or part.grade != "" {
        block(above: 7pt, tags-of(part) + h(1fr) + if part.grade != "" { danger(part) })
      }
    },
  )
}

#let stays-with-next(part) = part.kind in ("heading", "preamble")

// Any part. The last kind is a spread: a heading and a table that span both columns.
#let set-part(part) = {
  let kind = part.kind
  if kind == "paragraph" {
    par(spans(part.text))
  } else if kind == "preamble" {
    block(sticky: true, breakable: false, par(spans(part.text)))
  } else if kind == "box" {
    stat-block(part)
  } else if kind == "heading" {
    title(part)
  } else if kind == "aloud" {
    aloud(part)
  } else if kind == "bullets" {
    set par(spacing: 0.68em)
    part.items.map(bullet).join()
  } else if kind == "grid" {
    table-of(part)
  } else if kind == "chart" {
    chart(part)
  } else {
    let body = align(left, part.parts.map(set-part).join())
    body = block(width: 100%, stroke: (top: 1pt + accent), inset: (top: 7pt), body)
    place(bottom, scope: "parent", float: true, clearance: 16pt, body)
  }
}

// A section for looking things up is set smaller than the `size` of the rest.
#let chapter-size(section, size) = if section.small { 0.92 * size } else { size }

#let flow(sections) = for section in sections {
  set text(size: chapter-size(section, 1em))
  section.parts.map(set-part).join()
}
