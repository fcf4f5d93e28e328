/**
 * The slips that beginners make, in plain words: what happened, and what to do.
 * `{name}` and `{other}` stand for the slip's names. After a `|` comes the wording for when a name is not known.
 */
export const CATALOGUE = {
  // The code cannot be read.
  'unclosed-bracket': [
    'A {name} on this line is never closed',
    'A {other} is missing. Every {name} needs one: follow the code down from here to where it should end.',
  ],
  'extra-bracket': [
    'This {name} closes nothing',
    'There is one {name} too many, or a {other} is missing above it.',
  ],
  'unclosed-text': [
    'A text on this line has no closing quote',
    'End it with the same quote that it starts with. If it holds an apostrophe, put it in double quotes.',
  ],
  'unclosed-comment': ['This comment is never closed', 'A comment that starts with /* must end with */.'],
  'curly-quotes': [
    'This line has curly quotes',
    'They come from pasting out of a document or a web page. Type them again as straight quotes.',
  ],
  'missing-comma': [
    'A comma seems to be missing',
    'Items in a list, an object or a call need commas between them. Look at the end of the line above too.',
  ],
  'stray-else': [
    'This else has no if',
    'An else must come straight after the } of its if. Look for a stray ; or a missing pair of braces.',
  ],
  'bare-condition': [
    'This condition needs round brackets',
    'Write if (a > b) { … }, and the same for while.',
  ],
  'declared-twice': [
    '{name|A name} is declared twice',
    'Write let or const only the first time. To change the value later, write the name alone.',
  ],
  'await-outside-async': [
    'await is used in a function that is not async',
    'Put async before the function that holds this line. Its callers must then await it.',
  ],
  'unreadable-code': [
    'This line cannot be read as code',
    'Look for a missing or extra symbol, here or at the end of the line above.',
  ],

  // A name leads nowhere.
  'not-exported': [
    '{name} is not exported',
    'Other files, and the tests, can use it only if its line starts with the word export.',
  ],
  'default-export': [
    '{name} is exported as the default',
    'The tests ask for it by name. Remove the word default.',
  ],
  'misspelt-export': [
    '{other} should be spelt {name}',
    'It is imported as {name}. A name must match exactly, with the same capitals.',
  ],
  'missing-function': [
    '{name} is missing',
    'Nothing of that name is exported. If you renamed or removed it, put it back as the starter had it.',
  ],
  'misspelt-name': [
    'There is no {name}. Did you mean {other}?',
    'A name must be spelt the same way everywhere, with the same capitals.',
  ],
  'out-of-scope': [
    '{name} does not exist on this line',
    'A variable lives only inside the { } where it is declared. Declare it before that block, or pass it in.',
  ],
  'missing-this': [
    '{name} needs this. in front of it',
    'Inside a class, write this.{name} for its own member.',
  ],
  'unknown-name': [
    '{name|A name on this line} is not declared',
    'Declare it with const or let, or import it. If it is meant as text, put it in quotes.',
  ],
  'used-too-early': [
    '{name|A variable} is used before it is declared',
    'Move its let or const above the first line that uses it.',
  ],
  'missing-file': [
    'An import names a file that is not there',
    "Check the path's spelling. It starts from the folder of the file that imports it.",
  ],

  // The code threw.
  'undefined-property': [
    'This line reads {name|a part} of something that is undefined',
    'Look at what stands before the dot or the [ ]. An index past either end of a list gives undefined, and so does a search that finds nothing or a function with no return.',
  ],
  'null-property': [
    'This line reads {name|a part} of something that is null',
    'null means that there is no value. Test for it before you use the dot or the [ ].',
  ],
  'undefined-target': [
    'This line stores a value in something that does not exist',
    'In grid[row][column] = …, the row must be there already. Make it first, and check that the index is in range.',
  ],
  'not-a-function': [
    '{name|Something on this line} is called, but it is not a function',
    'Check its spelling, and that this kind of value has it: a text has no push, and length takes no ( ).',
  ],
  'not-a-list': [
    '{name|Something on this line} is used as a list, but it is not one',
    'for … of, ... and [a, b] = need a list or a text. Print the value to see what it is.',
  ],
  'changed-const': [
    'This line changes a const',
    'A const keeps its first value. Declare it with let if it has to change.',
  ],
  'changed-text': [
    'This line tries to change a text in place',
    'A text cannot be changed. Build a new one, a character at a time, and return that.',
  ],
  'missing-new': ['{name|A class} is called without new', 'To make an object of a class, put new before it.'],
  'bad-length': [
    'This line makes a list or a text of an impossible length',
    'A length must be a whole number from 0 up. Print it, or look for a loop that adds for ever.',
  ],
  'empty-reduce': [
    'reduce was given an empty list and no starting value',
    'Give it a second argument to start from, such as 0.',
  ],
  'top-level-throw': ['This line throws an error', 'Mend it, remove it, or move it into a function.'],

  // The code does not end.
  'endless-recursion': [
    '{name|A function} calls itself without end',
    'It needs a base case: a test that returns without calling again. Each call must come nearer to that case.',
  ],
  'stuck-loop': [
    'This loop never ends, because {name} never changes',
    'Nothing in the loop changes what its condition tests. Is a step such as {name}++ missing, or on the wrong variable?',
  ],
  'backward-loop': [
    'This loop never ends, because {name} moves the wrong way',
    'Each turn takes {name} further from where the condition stops. Check ++ against --, and < against >.',
  ],
  'endless-loop': [
    'This loop does not end',
    'Something must make its condition false, or leave it, on every path. Print the variables that it tests, and check that no continue or if skips the step.',
  ],

  // The code runs, and gives the wrong result.
  'print-for-return': [
    '{name} prints its answer, but does not return it',
    'console.log only shows a value, so the caller gets undefined. Write return in its place.',
  ],
  'no-return': [
    '{name} has no return',
    'Without one, the caller gets undefined. End it with return and the answer.',
  ],
  'path-without-return': [
    '{name} can reach its end without a return',
    'The caller then gets undefined. What should it give when none of the returns above is reached?',
  ],
  'return-alone': [
    'This return gives nothing back',
    'A return at the end of a line stops there. Start the value on the same line.',
  ],
  'return-in-foreach': [
    'This return leaves only the function inside forEach',
    'Its value is thrown away, and the outer function goes on. Use a for … of loop.',
  ],
  'callback-without-return': [
    'The function given to {name} returns nothing',
    'With { } after the =>, it needs a return. Add one, or remove the braces.',
  ],
  'return-in-first-turn': [
    'This loop always returns on its first turn',
    'So it looks at only one item. The return for "none of them" belongs after the loop.',
  ],
  'shared-rows': [
    'Every row here is the same list',
    'fill puts one value in every place, so a change to one row shows in all. Make a new row each time, in a loop or with Array.from.',
  ],
  'changed-argument': [
    'This line changes {name|a value}, which belongs to the caller',
    'A list or an object is passed in as itself, not as a copy. Make a copy, as with [...list], and change that.',
  ],
  'inner-part-not-copied': [
    'This line changes the inside of {name}, which belongs to the caller',
    '{other} is a copy of the outside only, and shares what is in it. Copy each row or list inside it too.',
  ],
  'forgotten-await': [
    '{name} gives a promise, and nothing waits for it',
    'A promise is not yet the value. Put await before the call.',
  ],
  'own-random': [
    'This line uses Math.random in place of random',
    'Call the random that the function is given. Tests choose its numbers, so that they know what to expect.',
  ],
  'assignment-in-condition': [
    'This condition has = where it needs ===',
    'One = stores a value. Three compare two values.',
  ],
  'always-true-or': [
    'This condition is always true',
    "Each side of || must be a whole comparison: write x === 'a' || x === 'b'.",
  ],
  'compared-with-literal': [
    'This comparison never finds a match',
    '=== asks whether two lists or objects are the very same one. Compare their length or their parts.',
  ],
  'stray-semicolon': [
    'A ; ends this {name} too early',
    'The block below it then runs once, whatever the condition says. Remove the ; after the ).',
  ],
  'unused-result': [
    'The result of {name} is thrown away',
    '{name} gives a new value, and leaves the old one as it was. Keep the result in a variable.',
  ],
  'not-called': ['{name} is named, but not called', 'Write {name}(), with the brackets, to get its result.'],
  'past-the-end': [
    'This loop goes one past the end of {name}',
    'The last index is length - 1, so write < in place of <=.',
  ],
  'in-for-of': [
    'for … in gives positions, not items',
    "{name} is '0', '1', '2' and so on here. Write of in place of in.",
  ],
} as const satisfies Record<string, readonly [title: string, advice: string]>;
