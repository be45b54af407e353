title: The Last Keeper
tagline: Six people, one rock, and a lamp that is to be switched off.
description: A comedy in three scenes, set on the last night before Skerry Light is automated.
