// The audit trail: who decided what, and when.

import { get } from '../api.js';
import { named, t, when } from '../i18n.js';
import { decide, functions } from '../store.js';
import { iconButton, table } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/** @type {Record<string, string>} */
const tones = { accept: 'accepted', reject: 'rejected' };

/** The entries that an undo does not reach. */
const events = ['undo', 'redo', 'update', 'settings', 'freeze', 'import'];

/** @param {(id: string) => void} show */
export async function history(show) {
  /** @type {Trail} */
  const { entries, earlier } = await get('history');
  return h('div.history',
    h('header.masthead', h('h1', t('History')), h('p.quiet', t('The log only grows: an undo is a new entry. The workbook has it in full.'))),
    h('section.card', table(5, ['#', t('When'), t('Who'), t('What'), '', ''], entries.map(({ number, time, author, decisions, undone }) => {
      const [first] = decisions;
      const name = first.entry ? `#${first.entry}` : first.label || first.name || first.id;
      return [
        h('span.quiet.figure', number), h('span.quiet.figure', when(time)), author,
        h('span.tag', { class: tones[first.action] }, named(first.action)),
        h('span', { class: undone ? 'struck' : undefined },
          functions.has(first.id ?? '') ? h('button.link', { onclick: () => show(first.id ?? '') }, name) : name,
          h('span.quiet', ` ${decisions.length > 1 ? t('and {0} more', decisions.length - 1) : details(first)}`)),
        !events.includes(first.action) && !undone && iconButton('undo', t('Undo'), () => decide({ action: 'undo', entry: number })),
      ];
    })), earlier > 0 && h('p.quiet', t('and {0} more', earlier))));
}

/** The new values of a decision, in few words. @param {Decision} decision */
function details({ name, type, complexity, module, note, definition, fields, files, subgroups, data_movements: movements, parts, change, target, why }) {
  const lists = [fields?.map((field) => field.name), files, subgroups, movements?.map(({ kind, group }) => `${kind} ${group}`), parts?.map((part) => part.name)];
  const values = [name, type, complexity && t(complexity), module, note, definition, change && named(change), target, why, ...lists.map((list) => list?.join(', '))];
  return values.filter(Boolean).map((value) => `→ ${value}`).join(' ');
}
