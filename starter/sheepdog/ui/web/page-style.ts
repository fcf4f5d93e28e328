export const STYLE = `
* { box-sizing: border-box; }
body { margin: 0; background: #17211a; color: #e9f1e4; font: 17px/1.45 system-ui, sans-serif; }
main { display: flex; gap: 40px; align-items: center; height: 100vh; max-width: 1400px; margin: auto; padding: 32px; }
#stage { flex: 1; min-width: 0; height: 100%; display: flex; align-items: center; justify-content: center; overflow: hidden; }
canvas { border: 10px solid #875a35; border-radius: 12px; box-sizing: content-box; }
aside { width: 290px; }
h1 { margin: 0; font-size: 30px; line-height: 1.15; }
#choice { margin: 6px 0 20px; color: #a5dc86; }
#status { margin: 0; max-height: 30vh; overflow: auto; font-size: 21px; white-space: pre-line; overflow-wrap: anywhere; }
.won #status { color: #f7d354; }
#scores { margin: 4px 0 0; color: #a9b8a8; }
#remark { min-height: 3em; margin: 8px 0; color: #f7d354; overflow-wrap: anywhere; }
button { padding: 10px; border: 1px solid #5a7560; border-radius: 8px; background: #2a3a2e; color: inherit; font: inherit; cursor: pointer; }
button:hover { background: #3a5040; }
button:disabled { opacity: 0.4; cursor: default; }
#pad { display: grid; grid-template: 52px 52px / repeat(3, 52px); gap: 6px; justify-content: center; font-weight: 600; }
#pad [data-command='up'] { grid-area: 1 / 2; }
#pad :not([data-command='up']) { grid-row: 2; }
#actions { display: flex; flex-wrap: wrap; gap: 8px; margin: 20px 0; font-size: 15px; }
#actions button { flex: 1 0 40%; }
.small { color: #a9b8a8; font-size: 14px; overflow-wrap: anywhere; }
@media (max-width: 760px) {
  main { flex-direction: column; height: auto; gap: 16px; padding: 16px; }
  #stage { flex: none; width: 100%; height: 55vh; }
}
`;
