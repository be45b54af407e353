title: The Lost Parcel
# Every actor is told this.
description: A small comedy, set in a village post office on the day before a wedding.
