// The package root loads database clients and reads .env, so the stemmer is imported by its path.
declare module 'natural/lib/natural/stemmers/porter_stemmer.js' {
  const stemmer: { stem(word: string): string };
  export default stemmer;
}

declare module 'natural/lib/natural/util/stopwords.js' {
  const stopWords: { words: string[] };
  export default stopWords;
}
