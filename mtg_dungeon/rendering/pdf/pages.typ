// Which bands share a page, so that no room runs over a page's end if it fits on one.

#import "style.typ": *
#import "parts.typ": flow, room-title, set-part
#import "bands.typ": *

#let margin = (x: 13mm, top: 12mm, bottom: 16mm)
#let between = 5mm // two bands
#let (roomy, usual, snug, least) = (10.5pt, 9.5pt, 9pt, 8.5pt) // sizes of type
#let opening-sizes = (11pt, roomy, 10pt, usual, snug, least)
#let large-maps = (36mm, 44mm, 52mm, 60mm, 70mm, 80mm)
#let large-hole = 0.25 // of a page
#let least-for-a-flow = 60mm

#let height-of(bands) = bands.map(it => it.height + between).sum(default: between) - between

// The bands in another size of type, if none is cut and they then fit `height`.
#let resized(bands, size, height) = if bands.all(it => it.loose != none) {
  let bands = bands.map(it => band-of(it.run, 2 * it.column + gutter, size))
  if height-of(bands) <= height { bands }
}

// The bands of a page. Its spare height goes to their type, their maps and the gaps between them.
#let fill-page(bands, height) = if bands != () {
  let larger = if height-of(bands) < 0.68 * height { resized(bands, roomy, height) }
  if larger != none { bands = larger }
  for size in large-maps {
    for (n, band) in bands.enumerate() {
      if band.run.map == none or band.loose == none { continue }
      let grown = with-large-map(band, size)
      if height-of(bands) - band.height + grown.height <= height { bands.at(n) = grown }
    }
  }
  let share = (height - height-of(bands)) / bands.len()
  bands.map(set-band).join(v(between + calc.min(share, 5mm)))
}

// A run that goes down the columns, over as many pages as it needs.
#let set-flow(run) = columns(2, gutter: gutter, {
  if run.room != none { run.lead.map(set-part).join() + room-title(run.room) }
  if run.map != none { align(center, room-map(run.map, map-size(run.map, 70mm, 40mm))) }
  flow(run.sections)
})

// The first band of a run, at one of some sizes of type, that is no taller than `height`.
#let fit-band(run, sizes, width, height) = for size in if run.long { () } else { sizes } {
  let band = band-of(run, width, size)
  if band.height <= height { return band }
}

// A band of the usual size, or none for a run that is too long to measure.
#let usual-band(run, width) = if not run.long { band-of(run, width, usual) }

// What a run sets when it starts a page: `done`, its full pages, and `rest`, the bands of its last.
#let open-page(run, band, width, height) = {
  let done = none
  if band != none and band.height > height and run.room != none {
    let smaller = fit-band(run, (snug, least), width, height)
    if smaller != none { band = smaller }
    let can-cut = band.pieces.all(it => it.height < height - band.rise)
    while can-cut and band.height > height {
      let (first, rest) = cut-band(band, height)
      (done, band) = (done + set-band(first) + pagebreak(weak: true), rest)
    }
  }
  if band != none and band.height <= height { return (done: done, rest: (band,)) }
  (done: done + set-flow(run) + pagebreak(weak: true), rest: ())
}

// A page of its own, in the largest type that fits.
#let set-opening(run, width, height) = {
  let band = fit-band(run, opening-sizes, width, height)
  if band == none { set-flow(run) } else { set-band(band) }
  pagebreak(weak: true)
}

// Runs in order, as many to a page as fit. The first page has only `height` of its `full` height.
#let pack-measured(runs, width, height, full) = {
  let bands = () // those of the page that is being filled
  for run in runs {
    let band = usual-band(run, width)
    let spare = height - height-of(bands) - if bands == () { 0mm } else { between }
    if band != none and band.height <= spare {
      bands.push(band)
      continue
    }
    // Smaller type is better than a hole, and the smallest is better only than a large one.
    let over = if band == none or bands == () { 1 } else { (band.height - spare) / height }
    let smaller = if over < 0.12 { resized((..bands, band), snug, height) }
    if smaller == none and over < 0.2 and spare > large-hole * height {
      smaller = resized((..bands, band), least, height)
    }
    if smaller != none {
      bands = smaller
      continue
    }
    // What no page would hold whole may as well start here.
    if run.room == none and spare >= least-for-a-flow and (band == none or band.height > full) {
      bands.map(it => set-band(it) + v(between)).join() + set-flow(run) + pagebreak(weak: true)
      (bands, height) = ((), full)
      continue
    }
    if bands != () {
      fill-page(bands, height) + pagebreak(weak: true)
      height = full
    }
    let (done, rest) = open-page(run, band, width, height)
    done
    (bands, height) = (rest, if done == none { height } else { full })
  }
  fill-page(bands, height)
}

// The same in less time and memory: a room that is sure to fit a page is not measured.
#let pack-roughly(runs, width, full) = for run in runs {
  let (done, rest) = if run.room != none and run.short {
    (done: none, rest: (band-of(run, width, usual, rough: true),))
  } else {
    open-page(run, usual-band(run, width), width, full)
  }
  if done != none { pagebreak(weak: true) + done }
  for band in rest { set-band(band) + v(between + 2mm, weak: true) }
}

// What `make` returns, worked out only once. Typst sets a book again to fill in its page numbers,
// and would measure it all again too, so the first pass leaves its result for the later ones.
#let once(make) = context {
  let kept = query(selector(<kept>).after(here()))
  let body = if kept == () { make() } else { kept.first().value }
  [#metadata(body)<kept>] + body
}

// The runs between two maps, under `head` if there is one.
#let set-runs(runs, head: none, rough: false) = once(() => {
  let width = page.width - 2 * margin.x
  let full = page.height - margin.top - margin.bottom - 0.5mm
  let (runs, height) = (runs, full)
  if head != none {
    block(width: 100%, below: 0pt, head) + v(between)
    height -= measure(head, width: width).height + between
  }
  if runs != () and runs.first().role == "opening" {
    set-opening(runs.remove(0), width, height)
    height = full
  }
  if rough { pack-roughly(runs, width, full) } else { pack-measured(runs, width, height, full) }
})
