import { shown, visit } from './scripted-mission';

const ANIMALS = ['Healthy koalas', 'Injured koalas', 'Predators'];

describe('arrival', () => {
  test('rule 4: rolls for each topic over its stated range', () => {
    const { rolled } = visit('D', [{ healthy: 3, injured: 1, predators: 4 }], '2,0,0,0,1');
    const ranges = rolled
      .filter(({ point }) => point === 1)
      .map(({ topic, low, high }) => `${topic} ${low}-${high}`);
    const needed = ['healthy 0-9', 'injured 0-2', 'predators 0-4', 'healthy age 1-18', 'injured age 1-18'];
    const chances = ['Manna Gum', 'Wattle', 'hunger', 'shelter', 'attack'].map((topic) => `${topic} 1-100`);
    expect(ranges).toEqual(expect.arrayContaining([...needed, ...chances]));
  });

  test('rule 7: finds as many koalas and predators as one roll for each gives', () => {
    expect(shown(visit('', [{ healthy: 9, injured: 2, predators: 4 }]), ...ANIMALS)).toEqual([9, 2, 4]);
    expect(shown(visit('', [{}]), ...ANIMALS)).toEqual([0, 0, 0]);
  });

  test('rule 7: each point has animals of its own', () => {
    const rolls = [
      { healthy: 5, predators: 3 },
      { healthy: 2, injured: 1, predators: 1 },
    ];
    expect(shown(visit('D', rolls), ...ANIMALS)).toEqual([2, 1, 1]);
  });

  test('rule 8: a species loses a tree on a roll of 5, and none on a roll of 6', () => {
    expect(shown(visit('', [{ Wattle: 5 }], '0,0,0,0,7'), 'Shelter trees')).toEqual([6]);
    expect(shown(visit('', [{ Wattle: 6 }], '0,0,0,0,7'), 'Shelter trees')).toEqual([7]);
  });

  test('rule 8: each species is rolled for once, and loses one tree at most', () => {
    const rolls = { 'Manna Gum': [1, 1], 'Swamp Gum': [100, 1], 'Blue Gum': [1, 1], 'River Red Gum': 1 };
    expect(shown(visit('', [rolls], '3,3,3,3,3'), 'Food', 'Shelter trees')).toEqual([5.62, 3]);
  });

  test('rule 8: a species with no trees loses nothing', () => {
    const mission = visit('', [{ 'Blue Gum': 1, Wattle: 1 }], '2,0,0,0,0');
    expect(shown(mission, 'Food', 'Shelter trees')).toEqual([2, 0]);
  });

  test('rule 9: shows the food, the shelter and the budget', () => {
    expect(shown(visit('', [], '2,4,5,0,6'), 'Food', 'Shelter trees', 'Budget')).toEqual([7.86, 6, 150]);
  });

  test('rule 9: shows a menu that has the letter of each choice', () => {
    const text = visit('', []).screens.join('\n');
    expect([...'ABCD'].filter((letter) => !new RegExp(`\\b${letter}\\b`, 'i').test(text))).toEqual([]);
  });

  test('rule 9: shows food with exactly two decimals', () => {
    expect(visit('', [], '7,5,3,4,0').screens.at(-1)).toMatch(/food\s*:\s*13\.00(?!\d)/i);
  });
});
