export const STYLE = `
* { box-sizing: border-box }
body { max-width: 62rem; margin: 0 auto; padding: 2rem 1rem 4rem; color: #1c1e21; background: #fff;
  font: 16px/1.5 system-ui, sans-serif; overflow-wrap: break-word }
h1, h2, h3 { line-height: 1.25; break-after: avoid }
h1 { margin: 0 0 .5rem; font-size: 1.9rem }
h2 { margin: 2.5rem 0 .5rem; padding-top: 1rem; border-top: 1px solid #d5d9de; font-size: 1.35rem }
h3 { margin: 2rem 0 .5rem; font-size: 1.05rem }
p, ul { max-width: 48rem; margin: .6rem 0 }
ul { padding-left: 1.25rem }
li { margin: .35rem 0 }
a, summary, button { color: #0a5a9c }
nav { display: flex; flex-wrap: wrap; gap: .2rem 1.1rem; margin-top: 1rem; font-size: .9rem }
.guide, figcaption, .interval { color: #555c66 }
.cautions { padding: .2rem .8rem .2rem 1.8rem; border-left: 3px solid #e69f00; background: #fdf7ea; font-size: .9rem }
figure { min-width: 0; margin: 1.25rem 0; break-inside: avoid }
figcaption { max-width: 48rem; margin: .35rem 0; font-size: .875rem }
figcaption b { color: #1c1e21 }
.scroll { overflow-x: auto; background: linear-gradient(to left, #fff 50%, #fff0) right / 2rem 100% no-repeat local,
  linear-gradient(to left, #0003, #0000) right / .7rem 100% no-repeat scroll }
.row { display: flex; flex-wrap: wrap; column-gap: 1rem }
.row figure { flex: 0 1 19.3rem; margin: .6rem 0 }
.row figure.wide { flex-basis: auto }
table { border-collapse: collapse; border-block: 1.5px solid; font-size: .875rem; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .6rem; text-align: left; vertical-align: top }
th { border-bottom: 1px solid; font-weight: 600; vertical-align: bottom }
td:not(.number) { min-width: 7rem }
td.long { min-width: 13rem; overflow-wrap: anywhere }
tbody tr:nth-child(even) { background: #1c2e4a0b }
.number { text-align: right }
.interval { white-space: nowrap; font-size: .9em }
details { margin: .6rem 0 }
summary, button { cursor: pointer }
button { padding: 0; border: 0; background: none; font: inherit; text-decoration: underline }
@media (max-width: 40rem) {
  th, td { padding-inline: .35rem }
  td:not(.number, .long) { min-width: 0 }
}
@media print {
  body { max-width: none; padding: 0; font-size: 10pt }
  nav, button { display: none }
  .scroll { overflow: visible; background: none }
  table { font-size: 8pt }
  td:not(.number) { min-width: 0 }
}
`;
