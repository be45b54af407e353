# Asks master each line of standard input: ruby client.rb http://127.0.0.1:8323
require "json"
require "net/http"

address = URI("#{ARGV.fetch(0)}/v1/ask")
headers = { "Content-Type" => "application/json", "Authorization" => "Bearer #{ENV["MASTER_HTTP_TOKEN"]}" }
conversation = ""
$stdin.each_line(chomp: true) do |question|
  request = { question: question, caller: "Zed", conversation: conversation }
  answer = JSON.parse(Net::HTTP.post(address, request.to_json, headers).body)
  conversation = answer.fetch("conversation", conversation)
  puts answer["text"] || answer["error"]
end
