## Trouble on our side

apology = Sorry, that went wrong on my side. It is in the log.
work-too-slow = That took over { $seconds } seconds, so I stopped. Try a smaller maze.
work-too-large = That needs more memory than I may use. Try a smaller maze.
worker-died = Sorry, the work on that was cut off. Please try again.
flooded = That is more than I can keep up with, so I skipped some of your messages. Please wait for my answers, then send the rest.
set-aside = Sorry, I keep failing on this one, so I have set it aside.
maybe-not-sent = Telegram did not confirm that my last message arrived. If it is missing, ask for it again.
maybe-sent-twice = Telegram did not confirm this message the first time, so you may see it twice.
album-hidden = Telegram showed me only one file of that album. To let me see them all, send the album again as a reply to this message.
not-sent = I could not get the whole answer through to Telegram. Please try again, perhaps with a smaller maze.
no-right-to-send = I may not send pictures or files here. An admin can allow it.
