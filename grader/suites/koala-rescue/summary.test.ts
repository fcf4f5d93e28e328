import { figures, FINISH_ALL, type Rolls, shown, visit } from './scripted-mission';

/** Plays these choices, and then finishes at every point that is left. */
function complete(choices: string, rolls: Rolls[], ...rows: string[]) {
  const finished = [...choices].filter((choice) => choice === 'D').length;
  return visit(choices + FINISH_ALL.slice(finished).join(''), rolls, ...rows);
}

describe('summary', () => {
  test('rule 15: the mission ends after ten points, and succeeds if no koala died', () => {
    const { screens, unanswered } = complete('A', [{ healthy: 2, injured: 1 }]);
    expect([figures(screens, 'Deaths here').length, unanswered]).toEqual([10, 0]);
    expect(screens.at(-1)).toMatch(/mission accomplished/i);
    expect(screens.at(-1)).not.toMatch(/koalas lost/i);
  });

  test('rule 15: otherwise it gives the deaths at all the points together', () => {
    const { screens } = complete('', [{ injured: 2 }, ...Array(8).fill({}), { injured: 1 }]);
    expect(screens.at(-1)).toMatch(/mission over\.\s+koalas lost:\s*3(?!\d)/i);
    expect(screens.at(-1)).not.toMatch(/mission accomplished/i);
  });

  test('rule 15: counts the trees that really fell', () => {
    const rolls = [{ Wattle: 1, 'Manna Gum': 1, 'Blue Gum': 1 }, {}, { Wattle: 1 }];
    expect(shown(complete('', rolls), 'Trees lost')).toEqual([3]);
  });

  test('rule 15: counts each survivor once, in the reserve or in the haven', () => {
    const rolls = [
      { healthy: 5, injured: 2 },
      { healthy: 3, injured: 1 },
      { healthy: 2, predators: 4, attack: 1 },
    ];
    const mission = complete('ABBBDAC', rolls);
    expect(shown(mission, 'Healthy survivors', 'Injured rescued')).toEqual([9, 2]);
  });

  test('rule 15: counts what was paid and who was relocated, leaving out refusals and rewards', () => {
    const mission = complete('AABBDCCC', [{ healthy: 2, injured: 1 }]);
    expect(shown(mission, 'Amount spent', 'Koalas relocated')).toEqual([40, 2]);
  });

  test('rule 15: a second mission starts afresh', () => {
    complete('ABC', [{ healthy: 2, injured: 2, Wattle: 1 }]);
    const labels = ['Trees lost', 'Healthy survivors', 'Injured rescued', 'Koalas relocated', 'Amount spent'];
    expect(shown(complete('', [{ healthy: 1 }]), ...labels)).toEqual([0, 1, 0, 0, 0]);
  });
});
