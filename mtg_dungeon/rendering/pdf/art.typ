// A block's pictures: its emblem, and its card's art if that was asked for.

#import "style.typ": accent, grey

#let gallery = json(bytes(sys.inputs.at("art", default: "{}")))

#let emblem(svg, size, ink: accent) = {
  image(bytes(svg.replace("currentColor", rgb(ink).to-hex())), width: size, height: size)
}

// The picture of a box's own card, or none.
#let art-of(part) = gallery.at(part.art, default: none)

// Scryfall asks that a crop be shown with its artist and the copyright.
#let credit(art) = text(size: 5.5pt, fill: grey, {
  "Art by " + art.artist + ". " + box("©Wizards of the Coast")
})

// A block's title, with its pictures beside it.
#let illustrated(part, title) = {
  let art = art-of(part)
  let mark = if part.emblem != none { emblem(part.emblem, 7mm) }
  if art != none {
    let words = title + block(above: 0.5em, credit(art))
    let cells = (image(bytes(art.svg), width: 24mm), words, mark)
    grid(columns: (auto, 1fr, auto), column-gutter: 2mm, align: horizon, ..cells)
  } else if mark != none {
    // It overhangs the margins of the title, so that a title of one line gains little height.
    grid(columns: (1fr, auto), column-gutter: 2mm, align: horizon, title, pad(y: -1mm, mark))
  } else {
    title
  }
}
