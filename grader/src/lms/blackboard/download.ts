import { decodeText } from '../../basics/text';
import type { Item } from '../../intake/archives/tree';
import { LIMITS, Unreadable } from '../../intake/limits';
import { parseReceipt, type Receipt } from './receipt';
import {
  byTime,
  contentsOf,
  groupBy,
  groupParsed,
  type Attempt,
  type HandIn,
  type LayoutContext,
  type Parsed,
  type Reading,
} from '../../intake/layouts/hand-in';
import { readTime } from '../../intake/times';

export interface BlackboardName {
  /** Both may hold underscores, so the name alone cannot tell them apart. */
  readonly titleAndUser: string;
  readonly stamp: string;
  /** Absent for the receipt. */
  readonly file?: string;
}

interface Sent {
  readonly titleAndUser: string;
  readonly receipt?: Receipt;
  readonly attempt: Attempt;
}

const NAME = /^(?<titleAndUser>.+?)_attempt_(?<stamp>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.+))$/s;

/** `<title>_<username>_attempt_<stamp>_<file name>` */
export function parseBlackboardName(text: string): BlackboardName | undefined {
  const groups = NAME.exec(text)?.groups;
  return groups && { titleAndUser: groups.titleAndUser, stamp: groups.stamp, file: groups.file };
}

export async function readBlackboard(items: readonly Item[], { zone }: LayoutContext): Promise<Reading> {
  const { groups, strays } = groupParsed(
    items,
    (item) => parseBlackboardName(item.name),
    (parts) => parts.titleAndUser + parts.stamp,
  );
  const sent: Sent[] = [];
  for (const entries of groups) sent.push(await sentOf(entries, zone));
  const title = titleOf(sent);
  const handIns = [...groupBy(sent, (one) => one.titleAndUser)].map(([titleAndUser, own]): HandIn => {
    const receipt = own.find((one) => one.receipt !== undefined)?.receipt;
    return {
      id: receipt?.username ?? titleAndUser.slice(titleAndUser.startsWith(title) ? title.length : 0),
      name: receipt?.name ?? '',
      attempts: own.map((one) => one.attempt).sort(byTime),
    };
  });
  return { handIns, strays };
}

async function sentOf(entries: readonly Parsed<BlackboardName>[], zone: string): Promise<Sent> {
  const { titleAndUser, stamp } = entries[0].parts;
  const receiptItem = entries.find(({ parts }) => parts.file === undefined)?.item;
  const receipt = await receiptIn(receiptItem);
  const time = stamp.replace(/-(\d\d)-(\d\d)-(\d\d)$/, ' $1:$2:$3');
  const local = readTime(time, { zone }, entries[0].item.name);
  const zoned = receipt?.zone
    ? readTime(`${time} ${receipt.zone}`, { zone }, `${receiptItem?.name}:3`)
    : local;
  const lostReceipt =
    receiptItem && !receipt
      ? `${receiptItem.name}: this receipt, which gives the time's zone, cannot be read.`
      : undefined;
  const files = entries.filter(({ parts }) => parts.file !== undefined);
  // A name may end in brackets of its own, so a username counts only if the file names bear it out.
  const confirmed = titleAndUser.toLowerCase().endsWith(`_${receipt?.username?.toLowerCase()}`);
  return {
    titleAndUser,
    receipt: receipt && { ...receipt, username: confirmed ? receipt.username : undefined },
    attempt: {
      submittedAt: zoned.submittedAt ?? local.submittedAt,
      timeFault: local.timeFault ?? zoned.timeFault ?? lostReceipt,
      items: files.flatMap(({ item, parts }) =>
        contentsOf(item, receipt?.files.get(item.name) || parts.file),
      ),
    },
  };
}

async function receiptIn(item: Item | undefined): Promise<Receipt | undefined> {
  if (item?.kind !== 'file' || item.size > LIMITS.textFileBytes) return undefined;
  try {
    return parseReceipt(decodeText(await item.read()).text);
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

/** The title with its last underscore: what a receipt leaves of a name, or else what all the names share. */
function titleOf(sent: readonly Sent[]): string {
  for (const { titleAndUser, receipt } of sent) {
    if (receipt?.username !== undefined) return titleAndUser.slice(0, -receipt.username.length);
  }
  let shared = sent[0]?.titleAndUser ?? '';
  for (const { titleAndUser } of sent) while (!titleAndUser.startsWith(shared)) shared = shared.slice(0, -1);
  return shared.slice(0, shared.lastIndexOf('_') + 1);
}
