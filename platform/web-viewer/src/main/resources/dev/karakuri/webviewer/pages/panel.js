// Fills the panel from the engine's description. Text from files is only ever added as text nodes.

import {byId} from './start.js';

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function fill(id, selector, children, count = children.length) {
  const section = byId(id);
  const list = section.querySelector(selector);
  const scrolled = list.scrollTop;
  list.replaceChildren();
  children.forEach(child => list.append(child));
  list.scrollTop = scrolled;
  section.querySelector('summary b')?.replaceChildren(count);
  section.hidden = count === 0;
}

function fillChoices(id, {names, chosen}, choose) {
  const hadFocus = byId(id).contains(document.activeElement);
  fill(id, '.choices', names.map((name, index) => element('label', {},
    element('input', {type: 'radio', name: id, checked: index === chosen, onchange: () => choose(id, index)}),
    name)));
  byId(id).hidden = names.length < 2 && chosen >= 0 || names.length === 0;
  if (hadFocus) byId(id).querySelector(':checked')?.focus();
}

/** choose(list, index) and setExpression(morph, weight) are called when the user changes one. */
export function fillPanel(show, choose, setExpression) {
  byId('title').textContent = show.title;
  byId('facts').textContent = show.triangles === undefined ? ''
    : `${show.triangles.toLocaleString('en')} triangles · ${show.bones} bones`;
  for (const id of ['models', 'clips', 'places']) fillChoices(id, show[id], choose);
  fill('warnings', 'ul', show.warnings.map(warning => element('li', {}, warning)));
  fill('expressions', '.sliders', show.expressions.map(({name, english}, morph) => element('label', {title: name},
    english || name,
    element('input', {
      type: 'range', min: 0, max: 1, step: 0.05, value: 0,
      oninput: event => setExpression(morph, event.target.valueAsNumber),
    }))));
  fill('terms', 'dl', show.terms.flatMap(({name, text}) => [element('dt', {}, name), element('dd', {}, text)]));
  byId('comment').textContent = show.comment ?? '';
  byId('terms').hidden = show.terms.length === 0 && !show.comment;
}
