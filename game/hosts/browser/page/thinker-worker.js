import {startPython} from "./runtime.js";

const started = startPython().then(({py, addPack}) => ({addPack, thinking: py.pyimport("game.hosts.browser.thinking")}));
let latest = started;

async function answerTo(question) {
  const {thinking, addPack} = await started;
  const answer = thinking.answer(question, true);
  if (!answer.startsWith("?")) return answer;
  // Offline without them, the game says so and Normal stands in for Sharp.
  await addPack(`tables/${answer.slice(1)}`).catch(() => {});
  return thinking.answer(question, false);
}

onmessage = ({data: {number, question}}) => {
  latest = latest.then(() => answerTo(question)).catch(() => "").then((answer) => postMessage({number, answer}));
};
