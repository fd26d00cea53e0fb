// The "How to play" dialog: diagrams, then the library's text for the rules in force, then this app's own sections.

import { describeRules } from 'hourglass-jump/options';
import { byId, make } from './dom';
import { type Mode, MODES } from './modes';
import { type Diagram, diagramSvg } from './picture';
import { say, wording } from './words';

/** Each game's diagrams. A name is also the key of the diagram's title in words.ts. */
const DIAGRAMS = {
  hourglass: [
    { name: 'slide', position: '.b./b.././.r./r.. r 0', move: 'b2-c2' },
    { name: 'jump', position: 'b../.../b/.r./..r r 0', move: 'b2xb4' },
    { name: 'chain', position: '..b/.../b/rb./... r 0', move: 'a2xc2xa4' },
    { name: 'neck', position: 'b.b/.b././.r./r.r r 0', highlight: 'b3' },
  ],
  yote: [
    { name: 'drop', position: '6/4b1/6/1r4/6 r 11 11 1', move: '@c4' },
    { name: 'step', position: '6/4b1/6/1r4/6 r 11 11 1', move: 'b2-c2' },
    { name: 'double', position: '6/4b1/6/1rb3/r5 r 10 10 2', move: 'b2xd2/e4' },
  ],
} as const satisfies Record<string, readonly (Diagram & { name: string })[]>;

/** Opens the rules of a match with these options. */
export function showRules(mode: Mode, options: object): void {
  const { kind } = MODES[mode].definition;
  const canStop = mode === 'match' ? !Reflect.get(options, 'mustJump') : Reflect.get(options, 'multiJump');
  const [goal, ...rest] = [
    ...describeRules(kind, options, wording()),
    ...(mode === 'run' ? [{ heading: say('run'), text: say('runHelp') }] : []),
    { heading: say('controls'), text: `${say('controlsHelp')} ${canStop ? say('stopHelp') : ''}` },
  ].map(({ heading, text }) => make('section', {}, make('h3', {}, heading), make('p', {}, text)));
  const figures = DIAGRAMS[kind].map((diagram) =>
    make(
      'figure',
      { id: `diagram-${diagram.name}`, innerHTML: diagramSvg(mode, diagram) },
      make('figcaption', {}, make('b', {}, say(diagram.name)), ' ', say(`${diagram.name}Help`)),
    ),
  );
  byId('sheet-text').replaceChildren(goal, make('div', { className: 'diagrams' }, ...figures), ...rest);
  byId<HTMLDialogElement>('sheet').showModal();
  byId('sheet-text').scrollTop = 0;
}
