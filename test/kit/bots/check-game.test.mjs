import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createRandom } from 'arcade-elements/kit/rules';
import { checkGame } from 'arcade-elements/kit/testing';
import { coins, nim, partners, pig, signs, taps, tricks } from './games.mjs';

/** Changes a rule: `change` gets what the sound rule gives, and then its arguments. */
const altering = (name, change) => (rules) => ({
  [name]: (...given) => change(rules[name](...given), ...given),
});
const fail = () => [][0].length;
let calls = 0;

/** For each kind: the fault, its game, its message, and the most moves that may lead to it. */
const FAULTS = {
  throws: [
    ['in setup', nim({ setup: fail }), /^setup throws\. TypeError/, 0],
    [
      'in apply',
      nim(altering('apply', (answer, { pile }) => answer ?? (pile === 4 ? fail() : answer))),
      /^Playing .*"take".* throws/,
      3,
    ],
    [
      'on a move that should be refused',
      nim(altering('apply', (answer) => answer && fail())),
      /^Playing/,
      1,
    ],
    [
      "in the public's view",
      tricks(altering('view', (view, { hands }, seat) => ({ ...view, size: hands[seat].length }))),
      /^view\(state, null\) throws/,
      0,
    ],
    ['in result', nim({ result: ({ pile }) => (pile ? null : fail()) }), /throws/, 6],
    ['in redeal', tricks({ redeal: fail }), /^redeal\(state, 0\) throws/, 0],
    [
      'in the clock',
      taps(({ clock }) => ({ clock: { ...clock, advance: fail } })),
      /a wait of \d+ ms throws/,
      1,
    ],
  ],
  'not-deterministic': [
    [
      'in setup',
      pig((rules) => ({ setup: (options) => rules.setup(options, createRandom(null)) })),
      /same seed and moves/,
      0,
    ],
    [
      'in apply',
      nim(altering('apply', (answer, state) => answer ?? void (state.luck = Math.random()))),
      /Played twice.*luck/,
      1,
    ],
    ['in a view', nim(altering('view', (view) => ({ ...view, call: calls++ }))), /call is/, 0],
    [
      'by a view that changes the state',
      nim(altering('view', (view, state) => ((state.isSeen = true), { pile: view.pile }))),
      /isSeen/,
      6,
    ],
  ],
  illegal: [
    [
      'move that is listed and refused',
      nim(
        altering('legal', (moves, { pile }) =>
          moves.map((move) => ({ ...move, count: pile > 2 ? move.count : 3 })),
        ),
      ),
      /^legal lists .* refused/,
      6,
    ],
    [
      'move that is taken out of turn',
      nim((rules) => ({
        apply: (state, move) => rules.apply(state, { ...move, seat: state.turn }),
      })),
      /which legal does not list/,
      1,
    ],
    [
      'change by a refused move',
      nim(altering('apply', (answer, state) => (answer && (state.slips = 1), answer))),
      /yet changes the state: slips/,
      1,
    ],
  ],
  'never-ends': [
    ['by getting stuck', nim({ result: () => null }), /stuck/, 6],
    ['by going on', pig({ result: () => null }), /no result after 10000 moves/, 30],
    [
      'by a clock that runs on',
      taps({ clock: { advance() {}, wakeInMs: () => 1000 } }),
      /no result after/,
      30,
    ],
  ],
  save: [
    [
      'that loses a field',
      nim({ save: { open: ({ pile }) => ({ pile, turn: 0 }) } }),
      /not the one that was saved: view\(null\)\.turn/,
      1,
    ],
    ['that cannot be opened', nim({ save: { open: fail } }), /cannot be saved and restored/, 0],
    [
      'that loses the dice',
      pig({
        save: {
          open: ({ banked, atStake, turn }) => ({ banked, atStake, turn, random: createRandom(1) }),
        },
      }),
      /plays on in another way/,
      0,
    ],
  ],
  leak: [
    [
      'in a view',
      tricks(
        altering('view', (view, { deck, trick }) => ({
          ...view,
          red: trick.length && deck[0].red,
        })),
      ),
      /view of seat \d differs.*red is/,
      3,
    ],
    [
      'to the public',
      tricks(
        altering('view', (view, { hands }, seat) =>
          seat === null ? structuredClone({ hands }) : view,
        ),
      ),
      /public view/,
      0,
    ],
    [
      'in the legal moves',
      tricks(altering('legal', (moves, { deck }) => (deck[0].red ? moves : moves.toReversed()))),
      /legal moves of seat/,
      2,
    ],
    [
      'in a refusal',
      tricks(
        altering('apply', (answer, { deck }, { rank }) =>
          answer && deck.some((card) => card.rank === rank)
            ? { ...answer, message: 'Not dealt.' }
            : answer,
        ),
      ),
      /Not dealt/,
      2,
    ],
    ['of a secret move', signs({ view: (state) => structuredClone(state) }), /signs\.\d/, 1],
    ['of the dice to come', pig({ view: (state) => structuredClone(state) }), /random\./, 0],
    [
      'of the seed',
      tricks((rules) => ({
        setup: (options, random) => ({ ...rules.setup(options, random), seed: options.seed }),
        view: (state, seat) => ({ ...rules.view(state, seat), seed: state.seed }),
      })),
      /holds the seed/,
      0,
    ],
  ],
};

describe('checkGame', () => {
  for (const [kind, faults] of Object.entries(FAULTS)) {
    for (const [name, game, message, mostMoves] of faults) {
      it(`finds ${kind} ${name}, and nothing else`, () => {
        const { ok, problems } = checkGame(game, { games: 10, seconds: 300 });
        assert.equal(ok, false);
        assert.deepEqual([...new Set(problems.map((problem) => problem.kind))], [kind]);
        assert.match(problems[0].message, message);
        assert.ok(problems[0].moves.length <= mostMoves, JSON.stringify(problems[0].moves));
      });
    }
  }

  for (const [name, make] of Object.entries({ nim, tricks, signs, coins, pig, partners, taps })) {
    it(`finds nothing wrong with ${name}`, () => {
      const report = checkGame(make(), { games: 6, seconds: 300 });
      assert.deepEqual([report.ok, report.problems, report.games], [true, [], 6]);
      assert.ok(report.moves >= 12);
    });
  }

  it('gives options and moves that lead to the problem, the same for the same seed', () => {
    const game = pig(altering('apply', (answer, { atStake }) => (atStake > 12 ? fail() : answer)));
    const { problems } = checkGame(game, { games: 5, seed: 7 });
    assert.deepEqual(checkGame(game, { games: 5, seed: 7 }).problems, problems);
    const [{ options, moves }] = problems;
    const model = game.create(options);
    const codes = moves.map((move) => model.send(move).error?.code);
    assert.deepEqual(codes, [...Array(moves.length - 1).fill(undefined), 'internal-error']);
  });

  it('tries each number of players, unless the options say who plays', () => {
    const game = tricks(altering('setup', (state) => (state.hands.length === 4 ? fail() : state)));
    assert.equal(checkGame(game, { games: 3 }).problems[0].options.players.length, 4);
    const players = [{ name: 'Ann' }, { name: 'Bo' }];
    assert.equal(checkGame(game, { games: 3, options: { players } }).ok, true);
  });

  it('says what it could not check', () => {
    const unchecked = (game, options) => checkGame(game, { games: 2, ...options }).unchecked.join();
    assert.equal(unchecked(tricks()), '');
    assert.match(unchecked(tricks({ redeal: undefined })), /move by chance.*there is no redeal/);
    assert.match(unchecked(tricks({ redeal() {} })), /redeal changed nothing/);
    assert.match(unchecked(nim({ legal: undefined })), /there is no legal/);
    assert.match(unchecked(nim(), { seconds: 1e-9 }), /Time ran out/);
  });

  it('throws on a bad argument, and names it', () => {
    assert.throws(() => checkGame(nim().create), /defineGame/);
    assert.throws(() => checkGame(nim(), { games: 0 }), /"games"/);
    assert.throws(() => checkGame(nim(), { options: { players: [] } }), /"players"/);
  });
});
