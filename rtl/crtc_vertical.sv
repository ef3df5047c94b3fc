// The line, row and adjust counters C9, C4 and C5, and where a frame ends.
module crtc_vertical (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic [2:0] type_i,
  input  logic       char_en_i,
  input  logic [6:0] r4_i,
  input  logic [4:0] r5_i,
  input  logic [4:0] r9_i,
  input  logic [1:0] interlace_i,
  input  logic       write_r4_r9_i,
  input  logic [7:0] c0_q_i,
  input  logic       line_end_i,
  input  logic       in_hsync_q_i,
  input  logic       in_hsync_d_i,
  output logic [6:0] c4_q_o,
  output logic [6:0] c4_d_o,
  output logic [4:0] c9_q_o,
  output logic [4:0] c9_d_o,
  output logic       sixteen_frames_o,
  output logic       parity_d_o,
  output logic       row_last_q_o,   // the line is its row's last
  output logic       row_last_d_o,
  output logic       frame_end_o,    // the character is its frame's last
  output logic       final_line_d_o  // the line is its frame's last, as type 2 sees it
);
  logic [6:0] c4_d, c4_q;
  logic [4:0] c9_d, c9_q, c5_d, c5_q, frames_q;
  logic in_adjust_d, in_adjust_q, in_interlace_line_d, in_interlace_line_q, frozen_q;

  logic type0, asic, counts_c5;
  assign type0     = type_i == cpc_pkg::Hd6845s;
  assign asic      = cpc_pkg::is_asic(type_i);
  assign counts_c5 = !type0 && !asic;

  // With interlaced video a row has half its lines in each frame, except on type 2.
  logic [4:0] c9_limit;
  assign c9_limit     = &interlace_i && type_i != cpc_pkg::Mc6845 ? r9_i >> 1 : r9_i;
  assign row_last_q_o = asic ? c9_q >= c9_limit : c9_q == c9_limit;
  assign row_last_d_o = asic ? c9_d >= c9_limit : c9_d == c9_limit;

  logic rows_end, rows_end_d, adjust_wanted;

  crtc_last_line u_last_line (
    .clk_i, .rst_ni, .type_i, .char_en_i, .write_r4_r9_i, .r5_zero_i(r5_i == 5'd0), .c0_q_i, .line_end_i,
    .frame_end_i(frame_end_o), .in_hsync_q_i, .in_hsync_d_i,
    .match_q_i(c4_q == r4_i && row_last_q_o), .match_d_i(c4_d == r4_i && row_last_d_o),
    .rows_end_o(rows_end), .rows_end_d_o(rows_end_d), .adjust_wanted_o(adjust_wanted)
  );

  // On type 0, a line that never reached C0=2 gains one adjust line though R5 is 0.
  logic adjust_done;
  assign adjust_done = asic  ? {1'b0, c9_q} + 6'd1 >= {1'b0, r5_i} :
                       type0 ? c9_q + 5'd1 == r5_i || (r5_i == 5'd0 && c0_q_i < 8'd2) :
                               c5_q + 5'd1 == r5_i;

  // An even interlaced frame gains a line after its adjust, counted as one more line of it.
  logic lines_done, freezes;
  assign lines_done  = in_adjust_q ? adjust_done : rows_end && !adjust_wanted;
  assign freezes     = type0 && line_end_i && c0_q_i == 8'd0;
  assign frame_end_o = line_end_i && !freezes &&
                       (in_interlace_line_q || (lines_done && !(interlace_i[0] && !frames_q[0])));

  always_comb begin
    c4_d                = c4_q;
    c9_d                = c9_q;
    c5_d                = c5_q;
    in_adjust_d         = in_adjust_q;
    in_interlace_line_d = in_interlace_line_q;
    if (freezes) begin
      if (!frozen_q && !in_adjust_q && row_last_q_o) c4_d = c4_q + 7'd1;
    end else if (frame_end_o) begin
      c4_d                = 7'd0;
      c9_d                = 5'd0;
      c5_d                = 5'd0;
      in_adjust_d         = 1'b0;
      in_interlace_line_d = 1'b0;
    end else if (line_end_i) begin
      in_adjust_d         = in_adjust_q || rows_end;
      in_interlace_line_d = lines_done;
      c5_d                = in_adjust_q ? c5_q + 5'd1 : 5'd0;
      c9_d                = c9_q + 5'd1;
      if (in_adjust_q ? counts_c5 && row_last_q_o : rows_end || row_last_q_o) begin
        c9_d = 5'd0;
        if (!(asic && rows_end)) c4_d = c4_q + 7'd1;
      end
    end
  end

  assign c4_q_o           = c4_q;
  assign c4_d_o           = c4_d;
  assign c9_q_o           = c9_q;
  assign c9_d_o           = c9_d;
  assign sixteen_frames_o = frames_q[4];
  assign parity_d_o       = frames_q[0] ^ frame_end_o;
  assign final_line_d_o   = in_interlace_line_d || (!(interlace_i[0] && !parity_d_o) &&
                            (in_adjust_d ? c5_d + 5'd1 == r5_i : rows_end_d && r5_i == 5'd0));

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      c4_q                <= 7'd0;
      c9_q                <= 5'd0;
      c5_q                <= 5'd0;
      frames_q            <= 5'd0;
      in_adjust_q         <= 1'b0;
      in_interlace_line_q <= 1'b0;
      frozen_q            <= 1'b0;
    end else if (char_en_i) begin
      c4_q                <= c4_d;
      c9_q                <= c9_d;
      c5_q                <= c5_d;
      frames_q            <= frames_q + {4'd0, frame_end_o};
      in_adjust_q         <= in_adjust_d;
      in_interlace_line_q <= in_interlace_line_d;
      frozen_q            <= freezes;
    end
  end
endmodule
