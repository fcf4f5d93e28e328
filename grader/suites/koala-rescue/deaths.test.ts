import { type Rolls, shown, visit } from './scripted-mission';

/** Enough of the worst roll for every koala that a point can hold. */
const DOOM = Array(11).fill(1);

function deaths(row: string, rolls: Rolls, choices = '') {
  return shown(visit(`${choices}D`, [rolls], row), 'Deaths here')[0];
}

describe('deaths', () => {
  test('rule 13: nobody dies where there is just enough, whatever the dice say', () => {
    expect(deaths('4,0,0,0,4', { healthy: 4, predators: 3, hunger: DOOM, shelter: DOOM, attack: DOOM })).toBe(
      0,
    );
  });

  test('rule 13: every injured koala that is left behind dies', () => {
    expect(deaths('9,0,0,0,9', { healthy: 1, injured: 2 })).toBe(2);
    expect(deaths('9,0,0,0,9', { healthy: 1, injured: 2 }, 'A')).toBe(1);
  });

  test('rule 13: a koala without food dies on a roll of 80, and lives on 81', () => {
    expect(deaths('3,0,0,0,9', { healthy: 4, hunger: 80 })).toBe(1);
    expect(deaths('3,0,0,0,9', { healthy: 4, hunger: 81 })).toBe(0);
  });

  test('rule 13: a koala without shelter dies on a roll of 20, and lives on 21', () => {
    expect(deaths('9,0,0,0,3', { healthy: 4, shelter: 20 })).toBe(1);
    expect(deaths('9,0,0,0,3', { healthy: 4, shelter: 21 })).toBe(0);
  });

  test('rule 13: each koala at risk has one roll of its own', () => {
    expect(deaths('2,0,0,0,9', { healthy: 7, hunger: [1, 99, 1, 99, 1, 1, 1] })).toBe(3);
    expect(deaths('9,0,0,0,2', { healthy: 7, shelter: [1, 1, 99, 1, 1, 1, 1] })).toBe(4);
  });

  test('rule 13: part of a kilogram feeds nobody', () => {
    expect(deaths('3,0,1,0,9', { healthy: 6, hunger: DOOM })).toBe(3);
  });

  test('rule 13: four predators kill one koala on a roll of 50, and none on 51', () => {
    expect(deaths('9,0,0,0,9', { healthy: 5, predators: 4, attack: [50, 1, 1, 1, 1] })).toBe(1);
    expect(deaths('9,0,0,0,9', { healthy: 5, predators: 4, attack: [51, 1, 1, 1, 1] })).toBe(0);
  });

  test('rule 13: predators kill nobody where no koala is left alive', () => {
    expect(deaths('9,0,0,0,9', { predators: 4, attack: 1 })).toBe(0);
    expect(deaths('0,0,0,0,9', { healthy: 1, injured: 1, predators: 4, hunger: 1, attack: 1 })).toBe(2);
  });

  test('rule 13: a koala that has died needs no food or shelter', () => {
    expect(deaths('3,0,0,0,3', { healthy: 3, injured: 2, hunger: DOOM, shelter: DOOM })).toBe(2);
    expect(deaths('5,0,0,0,4', { healthy: 8, hunger: DOOM, shelter: DOOM })).toBe(4);
  });

  test('rule 14: gives the deaths of this point alone, from all four causes, and the money left', () => {
    const grim = { healthy: 7, injured: 2, predators: 4, hunger: 1, shelter: 1, attack: 1 };
    const mission = visit('DAD', [{ injured: 2 }, grim], '9,0,0,0,9', '6,0,0,0,5');
    expect(shown(mission, 'Deaths here', 'Budget left')).toEqual([4, 130]);
  });
});
