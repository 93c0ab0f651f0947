import { DAY, HOUR, MINUTE } from '../present/format.ts';
import { pick, type Random, seededRandom } from '../random.ts';
import { compose, type Phrases } from './phrases.ts';
import {
  type Announcement,
  readPhrases,
  readStory,
  type Strand,
  timeIn,
  type Town,
} from './story.ts';

export interface SamplePost {
  time: number;
  author: string;
  text: string;
  /** Whether it tells of an actual fire; undefined for retweets and announcements. */
  real?: boolean;
  town?: Town;
  position?: [lat: number, lon: number];
}

const SEED = 2021;
const ACCOUNTS = 9000;
const GEOTAGGED_SHARE = 0.2;
const GEOTAG_SCATTER_DEGREES = 0.06;
const RETWEETED_SHARE = 0.06;
const RETWEET_DELAY = 35 * MINUTE;
/** How busy each local hour is, from midnight. */
const RHYTHM = [4, 2, 1, 1, 1, 2, 4, 7, 8, 8, 8, 8, 9, 9, 8, 8, 8, 9, 10, 10, 10, 10, 9, 6];

/** Writes the fictional week, the same on every run. */
class Writer {
  private readonly story = readStory();
  private readonly phrases = readPhrases();
  private readonly random: Random = seededRandom(SEED);
  private readonly start = timeIn(this.story, this.story.from);
  private readonly end = this.start + this.story.days * DAY;
  private readonly accounts = Array.from(
    { length: ACCOUNTS },
    (_, index) => `${this.say('{handle}')}${index}`,
  );
  private readonly posts: SamplePost[] = [];

  write(): SamplePost[] {
    for (let count = 0; count < this.story.chatterPosts; count++) {
      const time = this.wakingTime(() => this.start + this.random() * (this.end - this.start));
      this.add({ time, author: this.account(), text: this.say('{chatter}'), real: false });
    }
    for (const strand of this.story.strands) this.addStrand(strand);
    for (const announcement of this.story.announcements) this.announce(announcement);
    const [lost, back] = this.story.outage.map((time) => timeIn(this.story, time));
    return this.posts
      .filter(({ time }) => time < this.end && (time < lost || time >= back))
      .sort((a, b) => a.time - b.time);
  }

  private addStrand({ from, minutes, posts, says, real, ...strand }: Strand): void {
    const town = this.story.towns.find(({ name }) => name === strand.town);
    const phrases = { ...this.phrases, ...(town && { here: [town.name] }), ...strand.with };
    const start = timeIn(this.story, from);
    const scatter = (): number => (this.random() - this.random()) * GEOTAG_SCATTER_DEGREES;
    for (let count = 0; count < posts; count++) {
      const isGeotagged = town && this.random() < GEOTAGGED_SHARE;
      this.add({
        time: this.wakingTime(() => start + this.delay(minutes * MINUTE)),
        author: this.account(),
        text: this.say(`{${says}}`, phrases),
        real,
        town,
        position: isGeotagged ? [town.lat + scatter(), town.lon + scatter()] : undefined,
      });
    }
  }

  private announce({ at, by, text, retweets }: Announcement): void {
    const post = { time: timeIn(this.story, at), author: by, text };
    this.posts.push(post);
    this.retweet(post, retweets);
  }

  private add(post: SamplePost): void {
    this.posts.push(post);
    if (this.random() < RETWEETED_SHARE) this.retweet(post, 1 + Math.floor(8 * this.random() ** 4));
  }

  private retweet({ time, author, text }: SamplePost, times: number): void {
    for (let count = 0; count < times; count++) {
      const later = time + this.delay(RETWEET_DELAY);
      this.posts.push({ time: later, author: this.account(), text: `RT @${author}: ${text}` });
    }
  }

  /** A gamma-distributed wait: a short rise and a long tail. */
  private delay(mean: number): number {
    const exponential = (): number => -Math.log(1 - this.random());
    return Math.round(mean * (0.15 * exponential() + 0.85 * exponential()));
  }

  /** Draws times until one falls when people are likely to be posting. */
  private wakingTime(draw: () => number): number {
    for (;;) {
      const time = Math.round(draw());
      const hour = Math.floor(((time - this.start) % DAY) / HOUR);
      if (this.random() * Math.max(...RHYTHM) < RHYTHM[hour]) return time;
    }
  }

  private account(): string {
    return pick(this.accounts, () => this.random() ** 1.5);
  }

  private say(template: string, phrases: Phrases = this.phrases): string {
    return compose(template, phrases, this.random);
  }
}

export function generateSample(): SamplePost[] {
  return new Writer().write();
}
