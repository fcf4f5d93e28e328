import { Tree } from '../../../solution/koala-rescue/src/tree';

describe('Tree', () => {
  test('rule 1: keeps the species and the count that it was made with', () => {
    const [gum, wattle] = [new Tree('River Red Gum', 4), new Tree('Wattle', 9)];
    expect([gum.getSpecies(), gum.getCount()]).toEqual(['River Red Gum', 4]);
    expect([wattle.getSpecies(), wattle.getCount()]).toEqual(['Wattle', 9]);
  });

  test('rule 1: the constructor refuses an invalid species or count', () => {
    expect(() => new Tree('Oak', 3)).toThrow(RangeError);
    expect(() => new Tree('Wattle', -1)).toThrow(RangeError);
    expect(() => new Tree('Wattle', 1.5)).toThrow(RangeError);
  });

  test('rule 1: setCount takes both ends of its range', () => {
    const tree = new Tree('Wattle', 5);
    tree.setCount(999);
    expect(tree.getCount()).toBe(999);
    tree.setCount(0);
    expect(tree.getCount()).toBe(0);
  });

  test('rule 1: setCount refuses any other number, and changes nothing', () => {
    const tree = new Tree('Wattle', 5);
    for (const count of [-1, 1000, 2.5, NaN, Infinity]) {
      expect(() => tree.setCount(count)).toThrow(RangeError);
      expect(tree.getCount()).toBe(5);
    }
  });

  test('rule 1: setSpecies refuses all but the exact names, and changes nothing', () => {
    const tree = new Tree('Blue Gum', 5);
    for (const species of ['', 'Oak', 'Gum', 'wattle', ' Wattle', 'constructor']) {
      expect(() => tree.setSpecies(species)).toThrow(RangeError);
      expect(tree.getSpecies()).toBe('Blue Gum');
    }
  });

  test('rule 1: getFood counts the leaves of all the trees, in hundredths of a kilogram', () => {
    const species = ['Manna Gum', 'Swamp Gum', 'Blue Gum', 'River Red Gum', 'Wattle'];
    expect(species.map((name) => new Tree(name, 3).getFood())).toEqual([300, 102, 270, 120, 0]);
  });

  test('rule 1: getShelter counts only Wattles', () => {
    const species = ['Manna Gum', 'Swamp Gum', 'Blue Gum', 'River Red Gum', 'Wattle'];
    expect(species.map((name) => new Tree(name, 3).getShelter())).toEqual([0, 0, 0, 0, 3]);
  });

  test('rule 1: food and shelter follow a change of species or count', () => {
    const tree = new Tree('Wattle', 5);
    tree.setSpecies('Blue Gum');
    expect([tree.getSpecies(), tree.getFood(), tree.getShelter()]).toEqual(['Blue Gum', 450, 0]);
    tree.setCount(2);
    expect(tree.getFood()).toBe(180);
  });

  test('rule 1: loseOne takes one tree at a time, until none is left', () => {
    const tree = new Tree('Manna Gum', 2);
    expect([tree.loseOne(), tree.getCount()]).toEqual([true, 1]);
    expect([tree.loseOne(), tree.getCount()]).toEqual([true, 0]);
    expect([tree.loseOne(), tree.getCount()]).toEqual([false, 0]);
  });
});
