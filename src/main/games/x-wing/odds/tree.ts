// The chances and choices of one roll. The tree is built once, and can then be valued for any state of the target.
import { remembered } from '@engine/memory';
import { bestFor, overAll, type Chooser, type Expectation, type Prospect, type Weighted } from './prospect';

export type Tree<Leaf> = { leaf: Leaf } | { chances: Weighted<Tree<Leaf>>[] } | { by: Chooser; choices: Tree<Leaf>[] };

export function byChance<T, Leaf>(branches: readonly Weighted<T>[], treeOf: (value: T) => Tree<Leaf>): Tree<Leaf> {
  const chances = new Map<Tree<Leaf>, number>();
  for (const { value, chance } of branches) {
    const tree = treeOf(value);
    chances.set(tree, (chances.get(tree) ?? 0) + chance);
  }
  const [only] = chances.keys();
  return only && chances.size === 1 ? only : { chances: [...chances].map(([value, chance]) => ({ value, chance })) };
}

/** The first choice wins a tie. */
export function byChoice<Leaf>(by: Chooser, first: Tree<Leaf>, others: Tree<Leaf>[]): Tree<Leaf> {
  const choices = [...new Set([first, ...others])];
  return choices.length === 1 ? first : { by, choices };
}

const NOTHING: Expectation = { mean: 0, lethal: 0, ejected: 0 };

/** A tree's node, with what it was last found to be worth. */
interface Node<Leaf> extends Expectation {
  tree: Tree<Leaf>;
  /** Every branch of a chance, or the best of `choices`. */
  taken: Weighted<Node<Leaf>>[];
  choices: Node<Leaf>[];
  reach: number;
}

/** Each node comes after all that it leads to. */
function nodesOf<Leaf>(root: Tree<Leaf>): Node<Leaf>[] {
  const nodes = new Map<Tree<Leaf>, Node<Leaf>>();
  const visit = (tree: Tree<Leaf>): Node<Leaf> =>
    remembered(nodes, tree, () => ({
      tree,
      taken: 'chances' in tree ? tree.chances.map(({ value, chance }) => ({ value: visit(value), chance })) : [],
      choices: 'choices' in tree ? tree.choices.map(visit) : [],
      mean: 0,
      lethal: 0,
      ejected: 0,
      reach: 0,
    }));
  visit(root);
  return [...nodes.values()];
}

export type Valuer<Leaf> = (prospectOf: (leaf: Leaf) => Prospect) => Prospect;

/** Choices need only three figures, so they are made first, and whole prospects are added up only over the leaves. */
export function valuerOf<Leaf>(root: Tree<Leaf>): Valuer<Leaf> {
  const nodes = nodesOf(root);
  const fromRoot = nodes.toReversed();
  return (prospectOf) => {
    for (const node of nodes) {
      const { tree } = node;
      if ('by' in tree) node.taken = [{ value: bestFor(tree.by, node.choices), chance: 1 }];
      let { mean, lethal, ejected } = 'leaf' in tree ? prospectOf(tree.leaf) : NOTHING;
      for (const { value, chance } of node.taken) {
        mean += chance * value.mean;
        lethal += chance * value.lethal;
        ejected += chance * value.ejected;
      }
      node.mean = mean;
      node.lethal = lethal;
      node.ejected = ejected;
      node.reach = Number(tree === root);
    }
    const leaves: Weighted<Leaf>[] = [];
    for (const { tree, taken, reach } of fromRoot) {
      if (reach === 0) continue;
      if ('leaf' in tree) leaves.push({ value: tree.leaf, chance: reach });
      for (const { value, chance } of taken) value.reach += reach * chance;
    }
    return overAll(leaves, prospectOf);
  };
}
