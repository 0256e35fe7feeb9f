import {startPython} from "./runtime.js";

const started = startPython();
let hasTables = false;

async function ready() {
  const {py, addPack} = await started;
  // Offline without them, the game says so and Normal stands in for Sharp. The next question tries again.
  hasTables ||= await addPack("tables").then(() => true, () => false);
  return py.pyimport("game.hosts.browser.thinking");
}

let latest = ready();

onmessage = ({data: {number, question}}) => {
  latest = latest.then(ready);
  latest.then((thinking) => thinking.answer(question)).catch(() => "").then((answer) => postMessage({number, answer}));
};
