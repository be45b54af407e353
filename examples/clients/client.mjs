// Asks master each line of standard input: node client.mjs http://127.0.0.1:8323
import {createInterface} from "node:readline";

const headers = {"Content-Type": "application/json", Authorization: `Bearer ${process.env.MASTER_HTTP_TOKEN}`};
let conversation = "";
for await (const question of createInterface({input: process.stdin})) {
  const body = JSON.stringify({question, caller: "Zed", conversation});
  const answer = await (await fetch(`${process.argv[2]}/v1/ask`, {method: "POST", headers, body})).json();
  conversation = answer.conversation ?? conversation;
  console.log(answer.text ?? answer.error);
}
