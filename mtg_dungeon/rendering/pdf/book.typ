// A book: its cover, its pages, and the players' maps.

#import "style.typ": *
#import "pages.typ": margin, set-runs
#import "maps.typ": map-page, masthead
#import "levels.typ": cover, handouts, set-level

#let book = json(bytes(sys.inputs.data))
#show: styled.with(book.title)

// The kind, number and depth of a heading's anchor.
#let anchor-of(it) = book.anchors.at(
  if it.has("label") { str(it.label) } else { "" },
  default: (kind: none, number: none, depth: none),
)
#let is-room(it) = anchor-of(it).kind == "room"
// Whether a page's foot names this heading.
#let is-mark(it) = {
  it.level == 1 or anchor-of(it).kind in ("room", "halls", "wanderers", "reserve", "making")
}

// The rooms and sections on this page, with the one that runs on from the page before.
#let on-this-page() = {
  let now = here().page()
  let (before, shown) = ((), ())
  // The footer comes after its page's headings, and a long book's need not all be looked at.
  for it in query(selector(heading).before(here())).rev() {
    if not is-mark(it) { continue }
    if it.location().page() < now {
      before.push(it)
      break
    }
    shown.insert(0, it)
  }
  let opens(at) = at.x < 30mm and at.y < margin.top + 7mm
  let runs-on = shown == () or not opens(shown.first().location().position())
  if runs-on and before != () { (before.last(),) + shown } else { shown }
}

// What a page's foot says of it: its level, and its first and last room or section.
#let whereabouts() = {
  let shown = on-this-page()
  let ends(items) = if items.len() > 2 { (items.first(), items.last()) } else { items }
  let numbers = shown.filter(is-room).map(it => str(anchor-of(it).number))
  let sections = shown.split(shown.rev().find(is-room)).last().map(it => it.body)
  let rooms = if numbers.len() > 1 { "Rooms " } else { "Room " } + ends(numbers).join("–")
  // Levels never share a page.
  let depth = shown.map(it => anchor-of(it).depth).find(it => it != none)
  if depth != none { book.levels.at(depth - 1).words + " · " }
  ends(if numbers == () { sections } else { (rooms,) + sections }).join(" – ")
}

#let running-title = {
  let letters = book.title.clusters()
  if letters.len() > 50 { letters.slice(0, 47).join() + "…" } else { book.title }
}

#set page(
  paper: book.paper,
  margin: margin,
  footer-descent: 3mm,
  footer: context block(width: 100%, stroke: (top: hairline), inset: (top: 2mm), {
    text(size: 8.5pt, fill: grey, smallcaps(running-title) + h(1fr) + smallcaps[#whereabouts()])
    h(4mm) + text(weight: "bold", fill: accent, str(here().page()))
  }),
)

#let opening(size) = {
  masthead(book.title, size)
  if book.subtitle != "" { block(above: 5.5mm, text(size: 13pt, book.subtitle)) }
  set text(size: 11pt)
  for line in book.lines { block(above: 3mm, spans(line)) }
}

#if book.levels != () {
  cover(book, opening(36pt))
} else if book.map != none {
  map-page(book.map, "The game master's map", opening(36pt))
}

#{
  // An option's name stays on one line. Searching costs time, and a dungeon's book names none.
  show: body => if book.subtitle != "" { body } else {
    show regex("--[a-z-]{2,20}"): box
    body
  }
  let head = if book.levels == () and book.map == none {
    align(center, opening(28pt) + block(above: 4mm, flourish()))
  }
  set-runs(book.runs, head: head, rough: book.rough)
  for level in book.levels { set-level(level, book.rough) }
}

#if book.levels != () { handouts(book.levels, book.players) } else {
  for map in book.players { map-page(map, "The players' map", masthead(book.title, 24pt)) }
}
