import { bestClass, Features, readWeights, scoreClasses, type Weights } from './hashed-model.ts';
import { relationFeatures, RELATIONS } from './relations.ts';
import { type Form, formOf, tagFeatures, TAGS } from './tagger.ts';
import { Configuration, moveFeatures, MOVES } from './transitions.ts';

interface ParserWeights {
  tags: Weights;
  moves: Weights;
  relations: Weights;
}

/** One word's place in the tree of its sentence. */
export interface Arc {
  tag: string;
  /** The index of its head, or -1 for the root. */
  head: number;
  relation: string;
}

const MOST_FORMS_KEPT = 100_000;

/** A greedy transition-based dependency parser: it tags, then attaches, then names each arc. */
export class Parser {
  private readonly features = new Features();
  private readonly tagScores = new Float32Array(TAGS.length);
  private readonly moveScores = new Float32Array(MOVES);
  private readonly relationScores = new Float32Array(RELATIONS.length);
  private readonly forms = new Map<string, Form>();

  constructor(private readonly weights: ParserWeights) {}

  parse(words: string[]): Arc[] {
    const forms = words.map((word) => this.formOf(word));
    const tree = this.attach(forms, this.tag(forms));
    return forms.map((_, at) => {
      const isRoot = tree.heads[at] === tree.root;
      return {
        tag: TAGS[tree.tags[at]],
        head: isRoot ? -1 : tree.heads[at],
        relation: isRoot ? 'root' : this.relationOf(tree, forms, at),
      };
    });
  }

  tag(forms: Form[]): number[] {
    const tags: number[] = [];
    for (let at = 0; at < forms.length; at++) {
      scoreClasses(this.weights.tags, tagFeatures(forms, tags, at, this.features), this.tagScores);
      tags.push(bestClass(this.tagScores));
    }
    return tags;
  }

  attach(forms: Form[], tags: number[]): Configuration {
    const state = new Configuration(forms, tags);
    while (!state.isDone) {
      scoreClasses(this.weights.moves, moveFeatures(state, this.features), this.moveScores);
      for (let move = 0; move < MOVES; move++) {
        if (!state.allows(move)) this.moveScores[move] = -Infinity;
      }
      state.apply(bestClass(this.moveScores));
    }
    return state;
  }

  private relationOf(tree: Configuration, forms: Form[], at: number): string {
    const features = relationFeatures(tree, forms, at, this.features);
    scoreClasses(this.weights.relations, features, this.relationScores);
    this.relationScores[RELATIONS.indexOf('root')] = -Infinity;
    return RELATIONS[bestClass(this.relationScores)];
  }

  private formOf(word: string): Form {
    let form = this.forms.get(word);
    if (!form) {
      if (this.forms.size >= MOST_FORMS_KEPT) this.forms.clear();
      this.forms.set(word, (form = formOf(word)));
    }
    return form;
  }
}

let shipped: Parser | undefined;

export function shippedParser(): Parser {
  return (shipped ??= new Parser({
    tags: readWeights('parser-tags'),
    moves: readWeights('parser-moves'),
    relations: readWeights('parser-relations'),
  }));
}
