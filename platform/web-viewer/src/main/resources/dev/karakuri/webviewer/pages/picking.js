// The ways in which files reach the page. Each gives a list of {path, file}.

import {byId} from './start.js';

/** Calls open with a promise of the list, whenever files are chosen or dropped. */
export function watchForFiles(open) {
  for (const id of ['files', 'folder']) {
    const input = byId(id);
    byId(`open-${id}`).onclick = () => input.click();
    input.onchange = () => {
      open(Promise.resolve([...input.files].map(file => ({path: file.webkitRelativePath || file.name, file}))));
      input.value = '';
    };
  }
  addEventListener('dragover', event => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    byId('drop').hidden = false;
  });
  addEventListener('dragleave', event => { if (!event.relatedTarget) byId('drop').hidden = true; });
  addEventListener('drop', event => {
    event.preventDefault();
    byId('drop').hidden = true;
    const items = [...event.dataTransfer.items].filter(item => item.kind === 'file');
    if (items.length > 0) open(Promise.all(items.map(filesOfItem)).then(lists => lists.flat()));
  });
}

function filesOfItem(item) {
  const entry = item.webkitGetAsEntry();
  if (entry?.isDirectory) return filesBelow(entry);
  const file = item.getAsFile();
  return [{path: file.name, file}];
}

async function filesBelow(entry) {
  if (entry.isFile) {
    return [{path: entry.fullPath.slice(1), file: await new Promise((done, fail) => entry.file(done, fail))}];
  }
  const reader = entry.createReader();
  const found = [];
  for (;;) {
    // A folder is listed a hundred entries at a time.
    const children = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (children.length === 0) return found.flat();
    found.push(...await Promise.all(children.map(filesBelow)));
  }
}
