"use strict";
// Whatever the server says is added as text, and never as markup.
const [call, form, line, prompt, commands] =
  ["call", "form", "line", "prompt", "commands"].map((id) => document.getElementById(id));
let conversation = "";
let isWritingNote = false;
let turns = Promise.resolve();

function element(tag, className, ...content) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...content);
  return made;
}

function button(className, action, ...content) {
  const made = element("button", className, ...content);
  made.type = "button";
  made.addEventListener("click", action);
  return made;
}

const spoken = (name, ...content) => element("p", "", element("span", "speaker", name + ": "), ...content);

async function post(action, request) {
  const response = await fetch("v1/" + action, {
    method: "POST",
    headers: {"Content-Type": "application/json"},
    body: JSON.stringify({...request, conversation}),
  });
  const reply = await response.json();
  if (!response.ok) {
    throw new RangeError(reply.retry_after ? `Not so fast! Try again in ${reply.retry_after} s.` : reply.error);
  }
  conversation = reply.conversation;
  return reply;
}

// take runs one turn after those before it. What was typed comes back into the field if it could not be sent.
function take(shown, turn, typed = "") {
  const section = element("section", "");
  if (shown) {
    section.append(element("p", "typed", element("span", "quiet", prompt.textContent + " "), shown));
  }
  call.append(section);
  turns = turns.then(() => turn(section)).catch((error) => {
    const isRefusal = error instanceof RangeError;
    section.append(element("p", "key", isRefusal ? error.message : "The help desk cannot be reached just now."));
    line.value ||= typed;
  }).then(() => { call.scrollTop += section.getBoundingClientRect().top - call.getBoundingClientRect().top; });
}

function say(shown, request, typed) {
  take(shown, async (section) => show(section, await post("say", request)), typed);
}

// A note is sent as one, so that it is not taken for a question if the conversation has lapsed meanwhile.
function leaveNote(text) {
  take(text || "(nothing added)", async (section) => {
    const reply = await post("notes", {text});
    section.append(element("p", "", reply.text), element("p", "key", reply.warning ?? ""));
    if (reply.ticket) {
      section.append(element("p", "quiet", "Write this down. To see any reply, come back and type: ",
        element("span", "key", "TICKET " + reply.ticket)));
    }
    setWritingNote(false);
  }, text);
}

function setWritingNote(isWriting) {
  isWritingNote = isWriting;
  prompt.textContent = isWriting ? "Note:" : "You:";
  line.placeholder = isWriting ? "Your note for the sysop" : "Ask in your own words";
}

function show(section, reply) {
  if (reply.text) {
    const parts = reply.parts.map((part) => element("span", part.direction ? "key" : "", part.text));
    section.append(spoken(reply.speaker, ...parts));
  }
  if (reply.warning) {
    section.append(element("p", "key", reply.warning));
  }
  for (const note of reply.answered) {
    section.append(element("p", "quiet", `On ${new Date(note.at).toLocaleDateString()} you wrote: ${note.text}`));
    section.append(spoken("Sysop", note.reply));
  }
  for (const command of reply.commands) {
    section.append(element("p", "", element("span", "key", command.name + " "), command.purpose));
  }
  showTopics(section, reply);
  if (reply.hint) {
    section.append(element("p", "quiet", ...withCommands(reply.hint)));
  }
  setWritingNote(reply.wants_note);
}

function showTopics(section, reply) {
  if (reply.lead) {
    section.append(element("p", "quiet", reply.lead));
  }
  let list, group;
  reply.topics.forEach((topic, n) => {
    if (!list || topic.group !== group) {
      group = topic.group;
      list = element("div", "topics");
      section.append(...(group ? [element("h2", "", group)] : []), list);
    }
    const pick = () => say(topic.title, {topic: topic.id});
    list.append(button("", pick, element("span", "key", `${n + 1} `), topic.title));
  });
}

function commandButton(className, name) {
  return button(className, () => {
    say(name, {line: isWritingNote ? "CANCEL" : name});
    if (name === "NOTE") {
      line.focus();
    }
  }, name);
}

// withCommands makes a button of each command that a hint names.
function withCommands(hint) {
  return hint.split(/\b(MORE|NOTE|TOPICS)\b/).map((piece, n) => n % 2 ? commandButton("command", piece) : piece);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = line.value.trim();
  line.value = "";
  if (isWritingNote && !/^(cancel|no)\W*$/i.test(typed)) {
    leaveNote(typed);
  } else if (typed) {
    say(typed, {line: typed}, typed);
  }
});

take("", async (section) => {
  const greeting = await post("say", {});
  commands.append(...greeting.hint.match(/TOPICS|NOTE|HELP/g).map((name) => commandButton("", name)));
  show(section, {...greeting, hint: ""});
});
if (window.top === window.self && !matchMedia("(pointer: coarse)").matches) {
  line.focus();
}
