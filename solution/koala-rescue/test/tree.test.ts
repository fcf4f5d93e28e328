// Test strategy. Species: each of the five, and near misses. Count: both ends, one past each end, and numbers
// that are not whole. Every way in (constructor and setter) is tried, and the state is read after each refusal.
import { Tree } from '../src/tree';

describe('a new Tree', () => {
  test.each([
    ['Manna Gum', 700, 0],
    ['Swamp Gum', 238, 0],
    ['Blue Gum', 630, 0],
    ['River Red Gum', 280, 0],
    ['Wattle', 0, 7],
  ])('of seven %s trees has food %i and shelter %i', (species, food, shelter) => {
    const tree = new Tree(species, 7);
    expect(tree.getSpecies()).toBe(species);
    expect(tree.getCount()).toBe(7);
    expect(tree.getFood()).toBe(food);
    expect(tree.getShelter()).toBe(shelter);
  });

  test('needs a valid species and a valid count', () => {
    expect(() => new Tree('Pine', 1)).toThrow(RangeError);
    expect(() => new Tree('Wattle', -1)).toThrow(RangeError);
  });
});

describe('setCount', () => {
  test.each([0, 999])('takes %i', (count) => {
    const tree = new Tree('Manna Gum', 7);
    tree.setCount(count);
    expect(tree.getFood()).toBe(count * 100);
  });

  test.each([-1, 1000, 0.5, NaN])('refuses %d and keeps the old count', (count) => {
    const tree = new Tree('Manna Gum', 7);
    expect(() => tree.setCount(count)).toThrow(RangeError);
    expect(tree.getCount()).toBe(7);
  });
});

describe('setSpecies', () => {
  test('changes the food and the shelter too', () => {
    const tree = new Tree('Manna Gum', 7);
    tree.setSpecies('Wattle');
    expect(tree.getFood()).toBe(0);
    expect(tree.getShelter()).toBe(7);
  });

  test.each(['', 'Pine', 'Gum', 'blue gum'])('refuses "%s" and keeps the old species', (species) => {
    const tree = new Tree('Manna Gum', 7);
    expect(() => tree.setSpecies(species)).toThrow(RangeError);
    expect(tree.getSpecies()).toBe('Manna Gum');
  });
});

describe('loseOne', () => {
  test('takes the last tree, and reports it', () => {
    const tree = new Tree('Wattle', 1);
    expect(tree.loseOne()).toBe(true);
    expect(tree.getCount()).toBe(0);
  });

  test('finds nothing to take from an empty stand', () => {
    const tree = new Tree('Wattle', 0);
    expect(tree.loseOne()).toBe(false);
    expect(tree.getCount()).toBe(0);
  });
});
