// Round tokens to cut out, for a battle map of one-inch squares.

#import "style.typ": *
#import "art.typ": art-of, emblem

#let square = 25mm
#let pitch = 27mm // a square, and room for the scissors
#let across = 7

// Words in a space of a given size: on more lines and in smaller type until all of them are in it.
#let squeezed(words, size, width, height) = context {
  let set-at(size) = text(size: size, top-edge: "cap-height", par(leading: 0.3em, words))
  let pieces = words.split(regex("[\\s\u{200b}]"))
  let fits(size) = {
    let is-narrow = pieces.all(piece => measure(text(size: size, piece)).width <= width)
    is-narrow and measure(set-at(size), width: width).height <= height
  }
  let fitted = size
  while not fits(fitted) { fitted *= 0.92 }
  block(width: width, height: height, align(center + top, set-at(fitted)))
}

#let with-emblem(token, unit, ink) = {
  let at(y, body) = place(top + center, dy: y * unit, body)
  at(2, text(size: 3 * unit, weight: "bold", token.mark))
  at(5, emblem(token.emblem, 12 * unit, ink: ink))
  at(17.8, squeezed(token.name, 2.3 * unit, 15.5 * unit, 3.8 * unit))
}

// Nothing is printed over the picture, and its credit stays with it once it is cut out.
#let with-art(token, art, unit, ink) = {
  let at(y, body) = place(top + center, dy: y * unit, body)
  let picture = place(top, dy: -0.5 * unit, image(bytes(art.svg), width: 25 * unit))
  at(0, block(width: 25 * unit, height: 15.5 * unit, clip: true, picture))
  let mark = text(size: 3 * unit, weight: "bold", token.mark)
  let badge = emblem(token.emblem, 2.8 * unit, ink: ink)
  at(16, grid(columns: 2, gutter: unit, align: horizon, badge, mark))
  let credit = "Art: " + art.artist + "\n©Wizards of the Coast"
  at(19.3, squeezed(credit, 1.55 * unit, 15 * unit, 2.7 * unit))
}

// A boss's has a heavy ring, and a minion's a grey emblem.
#let disc(token) = {
  let (side, art) = (token.squares * square, art-of(token))
  let unit = side / 25
  let (ring, ink) = if token.tone == "boss" { (0.9 * unit, accent) } else { (0.3mm, black) }
  if token.minion { ink = luma(125) }
  let face = if art == none { with-emblem(token, unit, ink) } else {
    with-art(token, art, unit, ink)
  }
  block(width: side, height: side, {
    place(block(width: side, height: side, radius: 50%, clip: art != none, face))
    place(center + horizon, circle(width: side - ring, stroke: ring + ink))
  })
}

#let token-sheet(tokens) = {
  let rows = calc.max(..tokens.map(token => token.y + token.squares))
  block(width: across * pitch, height: rows * pitch, breakable: false, for token in tokens {
    let margin = token.squares * (pitch - square) / 2
    place(dx: token.x * pitch + margin, dy: token.y * pitch + margin, disc(token))
  })
}
