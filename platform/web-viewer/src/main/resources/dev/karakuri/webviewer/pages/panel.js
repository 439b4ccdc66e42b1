// Fills the panel from the engine's description. Text from files is only ever added as text nodes.

import {byId, element} from './start.js';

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

function fillChoices(id, {names, chosen} = {names: []}, choose) {
  const hadFocus = byId(id).contains(document.activeElement);
  fill(id, '.choices', names.map((name, index) => element('label', {},
    element('input', {type: 'radio', name: id, checked: index === chosen, onchange: () => choose(id, index)}),
    name)));
  byId(id).hidden = names.length < 2;
  if (hadFocus) byId(id).querySelector(':checked')?.focus();
}

const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** A VRM's terms have keys such as "commercialUssageName", so spelt. */
const inWords = key => key.replace(/UssageName$/, 'Use').replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();

/** choose(list, index) and setExpression(morph, weight) are called when the user changes one. */
export function fillPanel(show, choose, setExpression) {
  byId('title').textContent = show.title;
  byId('facts').textContent = show.triangles === undefined ? ''
    : `${counted(show.triangles, 'triangle')} · ${counted(show.bones, 'bone')}`;
  for (const id of ['models', 'clips', 'cameras', 'effects', 'places']) fillChoices(id, show.choices[id], choose);
  fill('warnings', 'ul', show.warnings.map(warning => element('li', {}, warning)));
  fill('expressions', '.sliders', show.expressions.map(({name, english, weight}, morph) => element('label', {title: name},
    english || name,
    element('input', {
      type: 'range', min: 0, max: 1, step: 0.05, value: weight,
      oninput: event => setExpression(morph, event.target.valueAsNumber),
    }))));
  fill('terms', 'dl', show.terms.flatMap(({name, text}) => [element('dt', {title: name}, inWords(name)), element('dd', {}, text)]));
  byId('comment').textContent = show.comment ?? '';
  byId('readmes').replaceChildren(...show.readmes.map(({name, text}) =>
    element('details', {}, element('summary', {}, name), element('p', {}, text))));
  byId('terms').hidden = show.terms.length === 0 && show.readmes.length === 0 && !show.comment;
}
