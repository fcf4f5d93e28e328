import { figures, play, refused, type Rolls, shown, type Transcript, visit } from './scripted-mission';

const STATE = ['Injured koalas', 'Healthy koalas', 'Budget'];

/** Whether the last action before the final D was refused, and the money that was then left. */
function outcome(mission: Transcript) {
  return { refused: refused(mission).at(-2), left: shown(mission, 'Budget left')[0] };
}

/** Takes one koala from point 1 to the haven for $10, and tries to bring it to point 2. */
function relocateTo(row: string, animals: Rolls) {
  return outcome(visit('BDCD', [{ healthy: 1 }, animals], '5,0,0,0,5', row));
}

const BROUGHT = { refused: false, left: 145 };
const NOT_BROUGHT = { refused: true, left: 140 };

describe('actions', () => {
  test('rule 10: A takes an injured koala for $20, and the status is shown again', () => {
    expect(shown(visit('A', [{ healthy: 3, injured: 2 }]), ...STATE)).toEqual([1, 3, 130]);
  });

  test('rule 10: A is refused, at no cost, when no koala here is injured', () => {
    expect(outcome(visit('AAD', [{ healthy: 3, injured: 1 }]))).toEqual({ refused: true, left: 130 });
  });

  test('rule 11: B takes a healthy koala for $10, even with no shortage', () => {
    expect(shown(visit('BB', [{ healthy: 3, injured: 2 }]), ...STATE)).toEqual([2, 1, 130]);
  });

  test('rule 11: B is refused, at no cost, when no koala here is healthy', () => {
    expect(outcome(visit('BD', [{ injured: 2 }]))).toEqual({ refused: true, left: 150 });
  });

  test('rules 10 and 11: the last dollar can be spent, and then the mission goes on without paid actions', () => {
    const rolls = [{ healthy: 9, injured: 2 }, { healthy: 4 }];
    const mission = play({ answers: ['Ada', '100', ...'AABBBBBBBD'], rolls });
    expect(refused(mission).slice(-3)).toEqual([false, true, false]);
    expect(shown(mission, ...STATE)).toEqual([0, 4, 0]);
  });

  test('rule 10: A is refused with $19 left, and B is not', () => {
    const mission = play({ answers: ['Ada', '109', ...'ABBBBBBBAB'], rolls: [{ healthy: 9, injured: 2 }] });
    expect(refused(mission).slice(-2)).toEqual([true, false]);
    expect(shown(mission, ...STATE)).toEqual([1, 1, 9]);
  });

  test('rule 12: C brings a koala from the haven and earns $5, even when the money is gone', () => {
    const rolls = [{ healthy: 6, injured: 2 }, { healthy: 4 }];
    const mission = play({ answers: ['Ada', '100', ...'AABBBBBBDC'], rolls });
    expect(shown(mission, ...STATE)).toEqual([0, 5, 5]);
  });

  test('rule 12: C brings the oldest healthy koala first, and gives its age', () => {
    const rolls = [{ healthy: 3, injured: 1, 'healthy age': [3, 17, 9], 'injured age': 18 }];
    const { screens } = visit('ABBBDCCC', rolls);
    const ages = [17, 9, 3].map((age) => expect.stringMatching(new RegExp(`aged ${age}(?!\\d)`, 'i')));
    expect(screens.slice(-3)).toEqual(ages);
  });

  test('rule 12: C is refused when the haven is empty, or holds only injured koalas', () => {
    expect(outcome(visit('CD', []))).toEqual({ refused: true, left: 150 });
    expect(outcome(visit('ADCD', [{ injured: 1 }]))).toEqual({ refused: true, left: 130 });
  });

  test('rule 12: C needs a whole kilogram for one more koala', () => {
    expect(relocateTo('4,0,0,0,9', { healthy: 3 })).toEqual(BROUGHT);
    expect(relocateTo('3,0,1,0,9', { healthy: 3 })).toEqual(NOT_BROUGHT);
  });

  test('rule 12: C needs a shelter tree for one more koala', () => {
    expect(relocateTo('9,0,0,0,4', { healthy: 3 })).toEqual(BROUGHT);
    expect(relocateTo('9,0,0,0,3', { healthy: 3 })).toEqual(NOT_BROUGHT);
  });

  test('rule 12: injured koalas take up food and shelter too', () => {
    expect(relocateTo('4,0,0,0,9', { healthy: 3, injured: 1 })).toEqual(NOT_BROUGHT);
    expect(relocateTo('9,0,0,0,4', { healthy: 3, injured: 1 })).toEqual(NOT_BROUGHT);
  });

  test('rule 12: C allows two predators, but not three', () => {
    expect(relocateTo('9,0,0,0,9', { predators: 2 })).toEqual(BROUGHT);
    expect(relocateTo('9,0,0,0,9', { predators: 3 })).toEqual(NOT_BROUGHT);
  });

  test('rule 12: a koala that could not be brought stays in the haven', () => {
    const mission = visit('BDCDC', [{ healthy: 1 }, { predators: 3 }]);
    expect(figures(mission.screens, 'Healthy koalas').at(-1)).toBe(1);
    expect(shown(mission, 'Budget')).toEqual([145]);
  });
});
