title: The Last Keeper
tagline: Six people, one rock, and a lamp that is to be switched off.
description: A comedy in three scenes, set on Morag's last night as keeper, before Skerry Light is automated.
