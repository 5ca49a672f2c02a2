// The parts of a page as a one-page sheet sets them: close, and with no frames or pictures.

#import "style.typ": *

// The lines of a part, each of which is one paragraph.
#let lines(part) = if part.kind == "bullets" {
  part.items.map(item => spans(item.first()))
} else if part.kind == "grid" {
  let labelled((name, cell)) = strong(name) + " " + cell
  part.rows.map(row => part.head.zip(row).map(labelled).join(", "))
} else {
  (spans(part.text),)
}

#let hung(body) = par(hanging-indent: 0.7em, body)

// A part that is no box, as the paragraphs that a column may end between.
#let key-lines(part) = if part.kind == "aloud" {
  (block(width: 100%, fill: tint, inset: 0.35em, par(text(style: "italic", spans(part.text)))),)
} else if part.at("face", default: false) {
  (par(text(fill: accent, spans(part.text))),)
} else {
  lines(part).map(hung)
}

#let bars = (boss: 2pt + accent, monster: 0.8pt + accent)

// A box. With `run-on`, the items of a list share a paragraph.
#let terse-box(part, run-on) = {
  let ink = if part.tone in bars { accent } else { black }
  let rows = part.parts.map(inner => {
    if run-on and inner.kind == "bullets" { lines(inner).join(" ") } else { lines(inner) }
  })
  let bar = bars.at(part.tone, default: 0.8pt + luma(170))
  set par(spacing: 0.48em)
  block(width: 100%, stroke: (left: bar), inset: (left: 0.5em, y: 0.1em), {
    par(text(weight: "bold", size: 1.06em, fill: ink, part.name) + " " + emph(spans(part.about)))
    rows.flatten().map(if run-on { par } else { hung }).join()
  })
}

#let group-title(part) = {
  let number = if part.number != "" {
    let figure = text(fill: white, part.number)
    box(fill: accent, radius: 1pt, inset: (x: 2.5pt), outset: (y: 1.8pt), figure) + " "
  }
  let name = text(size: 1.15em, weight: "bold", fill: accent, number + part.name)
  let tags = (part.leader, part.grade).filter(it => it != "").join(", ")
  block(width: 100%, stroke: (bottom: 0.5pt + accent), inset: (top: 0.2em, bottom: 0.35em), {
    anchored(metadata(none), part.anchor)
    par(name + h(1fr) + " " + emph(tags))
  })
}

// Groups as pieces that are never split, each with the gap above it in ems.
#let pieces-of(groups, run-on) = for group in groups {
  let set-part(part) = if part.kind == "box" { terse-box(part, run-on) } else { key-lines(part) }
  let bodies = group.parts.map(set-part).flatten()
  // A heading keeps the line of who is there, and one more.
  let is-led = bodies != () and group.parts.first().at("face", default: false)
  let kept = calc.min(bodies.len(), 1 + int(is-led))
  let gap = if group.parts.any(part => part.kind == "box") { 0.8 } else { 0.56 }
  ((body: stack(spacing: 0.56em, group-title(group.heading), ..bodies.slice(0, kept)), gap: 1.15),)
  bodies.slice(kept).map(body => (body: body, gap: gap))
}
