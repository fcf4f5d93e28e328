/** Something that was asked for and cannot be done. The message tells the leader why, and follows "Sorry, ". */
export class Refusal extends Error {}
