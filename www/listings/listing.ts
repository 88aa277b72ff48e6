/** A complete program, which takes n as its argument and prints each board and an empty line. */
export interface Listing {
  before: string;
  /** The search, which is what the code panel shows. */
  shown: string;
  after: string;
}

export interface Language {
  name: string;
  listing(usesGrid: boolean): Listing;
}
