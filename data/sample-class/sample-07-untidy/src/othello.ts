/** Player 1 is black and moves first. Player 2 is white. */
export type Player = 1 | 2;

/** What is on a square: nothing (0), or a player's disc. */
export type Cell = 0 | Player;

/** Eight rows of eight cells, top row first. The square (x, y) is `board[y - 1][x - 1]`. */
export type Board = Cell[][];

/** `x` counts columns from the left and `y` counts rows from the top, both from 1 to 8. */
export interface Square {
  x: number;
  y: number;
}

/** One step: `dx` columns to the right and `dy` rows down. Each is -1, 0 or 1, and they are not both 0. */
export interface Direction {
  dx: number;
  dy: number;
}

export interface Counts {
  black: number;
  white: number;
}

export type Rules = 'standard' | 'house';
export type MoveCheck = 'legal' | 'off-board' | 'taken' | 'not-adjacent' | 'flips-nothing';
export type Outcome = 'playing' | 'black' | 'white' | 'draw';

export const SIZE = 8;
export const EMPTY = 0;
export const BLACK = 1;
export const WHITE = 2;

const debug = false
function Get_Cell(b: Board, x: number, y: number) {
if (x<1||y<1||x>8||y>8) return 0
return b[y-1][x-1] }

export function createBoard(rules: Rules = 'standard', freeOpening: boolean = false): Board {
var b: Board = []
for (let i=0;i<8;i++) { b.push([]); for (let j=0;j<8;j++) b[i].push(0) }
if (freeOpening) return b
if (rules=='house') { b[3][3]=1; b[4][4]=1; b[3][4]=2; b[4][3]=2 }
else { b[3][3]=2; b[4][4]=2; b[3][4]=1; b[4][3]=1 }
return b
}
export function parseLocation(text: string): Square | null {
    var m: any = text.match(/^\s*([1-8])(\s+|\s*,\s*)([1-8])\s*$/)
    if (m) return {x:m[1]*1,y:m[3]*1}
    m = text.toLowerCase().match(/^\s*([a-h])([1-8])\s*$/)
    if (m) return {x:m[1].charCodeAt(0)-96,y:m[2]*1}
    return null
}
export function countDiscs(board: Board): Counts {
  let a=0, b=0
  for (let i=0;i<8;i++) for (let j=0;j<8;j++) { if (board[i][j]==1) a++; if (board[i][j]==2) b++ }
  return {black:a,white:b}
}
export function capturesAlong(board: Board, square: Square, player: Player, direction: Direction): Square[] {
  let temp: Square[] = []
  let x=square.x, y=square.y
  while (true) {
      x=x+direction.dx; y=y+direction.dy
      // console.log(x,y)
    if (Get_Cell(board,x,y)==0) return []
    if (Get_Cell(board,x,y)==player) return temp
    temp.push({x:x,y:y})
  }
}
export function allCaptures(board: Board, square: Square, player: Player): Square[] {
  var temp2: Square[] = []
  for (let i=-1;i<2;i++) for (let j=-1;j<2;j++) temp2=temp2.concat(capturesAlong(board,square,player,{dx:i,dy:j}))
  return temp2
}
export function makeMove(board: Board, square: Square, player: Player): Board {
  const b2=board.map(r=>r.concat([])), c=allCaptures(board,square,player)
  b2[square.y-1][square.x-1]=player
  for (let i=0;i<c.length;i++) b2[c[i].y-1][c[i].x-1]=player
  return b2
}
export function checkMove(board: Board, square: Square, player: Player, rules: Rules = 'standard'): MoveCheck {
  if (square.x<1||square.y<1||square.x>8||square.y>8) return "off-board"
  if (Get_Cell(board,square.x,square.y)>0) return "taken"
  let flag=false
  for (let i=-1;i<2;i++) for (let j=-1;j<2;j++) if (Get_Cell(board,square.x+i,square.y+j)>0) flag=true
  if (rules=="house"&&countDiscs(board).black+countDiscs(board).white<4) flag=true
  if (!flag) return "not-adjacent"
  if (rules=="standard"&&allCaptures(board,square,player).length<1) return "flips-nothing"
  return "legal"
}
export function legalMoves(board: Board, player: Player, rules: Rules = 'standard'): Square[] {
  let temp3: Square[] = []
  for (let i=1;i<9;i++) for (let j=1;j<9;j++) if (checkMove(board,{x:i,y:j},player,rules)=="legal") temp3.push({x:i,y:j})
  return temp3
}
export function nextPlayer(board: Board, justMoved: Player, rules: Rules = 'standard'): Player | null {
  if (justMoved<2&&legalMoves(board,2,rules).length>0) return 2
  if (legalMoves(board,1,rules).length>0) return 1
  if (legalMoves(board,2,rules).length>0) return 2
  return null
}
export function outcome(board: Board, rules: Rules = 'standard'): Outcome {
  if (nextPlayer(board,1,rules)) return "playing"
  if (countDiscs(board).black>countDiscs(board).white) return "black"
  if (countDiscs(board).black<countDiscs(board).white) return "white"
  return "draw"
}
