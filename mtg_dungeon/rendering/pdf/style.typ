// The type and inks that every layout shares. The one colour is dark enough to print as black.

#let accent = rgb("#6b1712")
#let grey = luma(80)
#let tint = luma(240)
#let hairline = 0.4pt + luma(120)

// The document's title, fonts and spacing.
#let styled(title, body) = {
  set document(title: title, date: none)
  set text(
    font: ("Libertinus Serif", "New Computer Modern", "DejaVu Sans Mono"),
    size: 9.5pt,
    lang: "en",
    region: "gb",
  )
  set par(leading: 0.52em, spacing: 0.85em)
  set block(spacing: 0.85em)
  set columns(gutter: 7mm)
  body
}

#let diamond(size, fill: accent, ink: accent) = box(polygon(
  fill: fill,
  stroke: 0.5pt + ink,
  (size / 2, 0pt),
  (size, size / 2),
  (size / 2, size),
  (0pt, size / 2),
))

// Words, or a diamond, between two tapering rules.
#let flourish(middle: diamond(5pt), reach: 32mm) = {
  let taper(tip) = polygon(fill: accent, (tip, 0.7pt), (reach - tip, 0pt), (reach - tip, 1.4pt))
  grid(columns: 3, gutter: 3mm, align: horizon, taper(0pt), middle, taper(reach))
}

// The number of the page that an anchor is on. A book is measured before that is known,
// so two figures hold its place: the real number must not make a line longer.
#let page-of(anchor) = context {
  let found = query(label(anchor))
  if found == () { "00" } else { str(found.first().location().page()) }
}

// A link to an anchor. Until the anchor is placed, Typst would measure a link as if it had no words.
#let link-to(anchor, body) = context {
  if query(label(anchor)) == () { body } else { link(label(anchor), body) }
}

// A string, or the words, style and anchor of a span.
#let span(item) = {
  if type(item) == str { return item }
  let (words, style, anchor) = item
  let body = if style == "bold" {
    text(weight: "bold", words)
  } else if style == "italic" {
    text(style: "italic", words)
  } else if style == "mark" {
    // A whole sentence in bold would shout down the block around it.
    let weight = if words.len() > 30 { "regular" } else { "semibold" }
    text(style: "italic", weight: weight, fill: accent, words)
  } else if style == "quiet" {
    text(size: 0.9em, fill: grey, words)
  } else {
    words
  }
  if anchor == "" { return body }
  // A level's rooms are in order, so a link to one of them needs no page number.
  link-to(anchor, if style == "room number" {
    text(fill: accent, weight: "bold", body)
  } else {
    text(fill: accent, body) + text(size: 0.9em, fill: grey, " (p.\u{a0}" + page-of(anchor) + ")")
  })
}

#let spans(items) = items.map(span).join()

// The body with an anchor as its label, if there is one.
#let anchored(body, anchor) = if anchor == "" { body } else [#body#label(anchor)]
