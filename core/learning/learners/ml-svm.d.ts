declare module 'ml-svm' {
  interface Options {
    C: number;
    tol?: number;
    maxPasses?: number;
    maxIterations?: number;
    kernel: 'linear';
    whitening: boolean;
    random: () => number;
  }

  export default class SVM {
    constructor(options: Options);
    train(features: number[][], labels: number[]): void;
    predict(features: number[][]): number[];
    /** The weights and bias of a linear kernel. */
    toJSON(): { W: number[]; b: number };
  }
}
